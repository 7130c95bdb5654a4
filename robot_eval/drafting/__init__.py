"""A suite, training data and a phrasebook, drafted from the documents and the site."""
