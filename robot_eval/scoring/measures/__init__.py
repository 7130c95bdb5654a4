"""One file for each measure, which declares it as `MEASURE`."""
