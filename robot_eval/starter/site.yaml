# What orders may name. It matters once takes_orders is true: see docs/formats.md.
name: My site
robots: []
zones: []
places: []
