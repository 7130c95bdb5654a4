"""PDF pages, read back into headings, paragraphs and tables."""
