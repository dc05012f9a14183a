"""The daemon's status, for Prometheus."""

from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from sevod.client import Client, Status
from sevod.core.terms import State
from sevod.errors import SevodError


class RobotMetrics(Collector):
    def __init__(self, client: Client) -> None:
        self._client = client

    def collect(self) -> Iterator[Metric]:
        try:
            status = self._client.status()
        except SevodError:
            status = None
        yield GaugeMetricFamily("sevod_up", "Whether the daemon answers.", status is not None)
        if status:
            yield from _of(status)


def _of(status: Status) -> Iterator[Metric]:
    def family(
        kind: type[GaugeMetricFamily | CounterMetricFamily], name: str, about: str, label: str, values: dict[str, float]
    ) -> Metric:
        metric = kind(f"sevod_{name}", about, labels=[label])
        for key, value in values.items():
            metric.add_metric([key], value)
        return metric

    gauge, counter, devices = GaugeMetricFamily, CounterMetricFamily, status["devices"].items()
    verdicts: dict[str, float] = {name: count for name, count in status["grasps"].items() if name != "attempted"}
    yield gauge("sevod_uptime_seconds", "Since the daemon started.", status["uptime_s"])
    yield family(gauge, "state", "1 for the present state.", "state", {each: each == status["state"] for each in State})
    yield counter("sevod_grasps_attempted", "Times that the policy was given the arm.", status["grasps"]["attempted"])
    yield family(counter, "verdicts", "Finished grasps.", "verdict", verdicts)
    yield counter("sevod_faults", "Entries into the fault state.", status["faults"])
    yield family(gauge, "device_ok", "Whether it works.", "device", {name: each["ok"] for name, each in devices})
    yield family(counter, "device_errors", "Failed calls.", "device", {name: each["errors"] for name, each in devices})
    yield family(
        gauge, "device_rate_hertz", "Calls a second.", "device", {name: each["rate_hz"] for name, each in devices}
    )
    latencies = {name: each["latency_ms"] / 1000 for name, each in devices if each["latency_ms"] is not None}
    yield family(gauge, "device_latency_seconds", "The median of its latest calls.", "device", latencies)
    yield family(gauge, "joint_temperature_celsius", "As its servo reports it.", "joint", status["temperatures"])
    if motion := status["motion"]:
        yield gauge("sevod_motion_rate_hertz", "Ticks of the motion loop a second.", motion["rate_hz"])
        yield gauge(
            "sevod_motion_late_p99_seconds", "Its lateness at the 99th percentile.", motion["late_p99_ms"] / 1000
        )
        yield counter("sevod_policy_waits", "Times that the arm had to wait for the policy.", motion["gaps"])
