# What orders may name. It matters once takes_orders is true: see docs/commands.md.
name: My site
robots: []
zones: []
places: []
