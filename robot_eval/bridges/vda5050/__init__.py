"""VDA 5050, version 2, over MQTT."""
