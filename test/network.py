"""Hosts in network namespaces of their own, on a bridge that reaches nothing else."""

import json
import os
import shutil
import subprocess


def sh(line, **options):
    return subprocess.run(
        line.split(), check=True, capture_output=True, text=True, **options
    ).stdout


def can_make_hosts():
    tools = all(map(shutil.which, ("ip", "nft", "unshare")))
    return tools and not subprocess.run(["unshare", "--net", "--mount", "true"]).returncode


class Network:
    def __init__(self, hosts, loss_percent):
        self._spaces = {name: f"fleet{os.getpid()}_{name}" for name in ("switch", *hosts)}
        self._hosts = hosts
        self._rules = f"""
            table inet lossy {{
                counter offered {{ }}
                counter dropped {{ }}
                chain arriving {{
                    type filter hook input priority 0;
                    iifname "eth0" counter name offered
                    iifname "eth0" numgen random mod 100 < {loss_percent} counter name dropped drop
                }}
            }}"""

    def __enter__(self):
        for space in self._spaces.values():
            sh(f"ip netns add {space}")
        switch = f"ip -n {self._spaces['switch']}"
        sh(f"{switch} link add br0 up type bridge mcast_snooping 0")
        for number, name in enumerate(self._hosts, start=1):
            space = self._spaces[name]
            sh(f"{switch} link add {name} up master br0 type veth peer name eth0 netns {space}")
            for step in (
                f"addr add 10.77.0.{number}/24 dev eth0",
                "link set eth0 up",
                "link set lo up",
            ):
                sh(f"ip -n {space} {step}")
            sh(f"ip -n {space} route add 224.0.0.0/4 dev eth0")
            sh(f"ip netns exec {space} nft -f -", input=self._rules)
        return self

    def __exit__(self, *_):
        for space in self._spaces.values():
            sh(f"ip netns delete {space}")

    def on(self, host):
        """Starts a command there. Shared memory would let DDS go round the network."""
        return [
            "ip",
            "netns",
            "exec",
            self._spaces[host],
            "env",
            "FASTDDS_BUILTIN_TRANSPORTS=UDPv4",
        ]

    def connect(self, host, connected):
        port = "master br0" if connected else "nomaster"
        sh(f"ip -n {self._spaces['switch']} link set {host} {port}")

    def packets(self):
        """Those that were dropped, and all that arrived."""
        counts = {"dropped": 0, "offered": 0}
        for host in self._hosts:
            listed = json.loads(sh(f"ip netns exec {self._spaces[host]} nft -j list counters"))
            for counter in (entry["counter"] for entry in listed["nftables"] if "counter" in entry):
                counts[counter["name"]] += counter["packets"]
        return counts["dropped"], counts["offered"]
