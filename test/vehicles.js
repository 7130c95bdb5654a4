// Virtual vehicles from vda-5050-lib, a VDA 5050 implementation that is independent of ours.
// node vehicles.js URL '[{"serialNumber": "OKS-42", "x": 0, "y": 0}]' TIME_LAPSE
// Prints a line of JSON for each order that a vehicle starts.
const { AgvController, VirtualAgvAdapter } = require("vda-5050-lib");

const [brokerUrl, vehicles, timeLapse] = process.argv.slice(2);

class LoggingController extends AgvController {
  onStateChanged({ orderId }) {
    if (!orderId) return;
    const destination = this.currentOrder.nodes.at(-1).nodeId;
    console.log(JSON.stringify({ vehicle: this.agvId.serialNumber, destination }));
  }
}

for (const { serialNumber, x, y } of JSON.parse(vehicles)) {
  new LoggingController(
    { manufacturer: "oks", serialNumber },
    { interfaceName: "uagv", vdaVersion: "2.0.0", transport: { brokerUrl, reconnectPeriod: 200 } },
    { agvAdapterType: VirtualAgvAdapter, publishStateInterval: 1000, publishVisualizationInterval: 0 },
    {
      initialPosition: { mapId: "floor", x, y, theta: 0, lastNodeId: "0" },
      timeLapse: Number(timeLapse),
      tickRate: 20,
    },
  ).start();
}
