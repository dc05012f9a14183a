"""The robot's end. Only overlaid pictures and joints go out, and only goals come back."""

import time
from uuid import uuid4

import numpy as np
from lerobot.inference import ChunkRequest, ExecutionMode, ObservationSnapshot, RemoteInferenceConfig
from lerobot.policies.rtc.action_queue import QueueSnapshot
from lerobot.remote_inference import RemoteClient

from sevod.api import Contract, Joints, Observation, SevodError
from sevod_models.remote.link import DEPLOYMENT, Link, semantics

_PATIENCE = 120.0  # the daemon has a deadline of its own, which follows the measured speed


class RemotePolicy:
    def __init__(self, link: Link, contract: Contract, artifact: str | None) -> None:
        self._contract, self.runtime = contract, f"remote {link.endpoint}"
        try:
            with link.zenoh_config() as path:
                options = {"deployment": DEPLOYMENT, "semantics": semantics(contract), "chunk_merge": "append"}
                config = RemoteInferenceConfig(
                    endpoint=link.endpoint,
                    zenoh_config_path=path,
                    action_timeout_s=_PATIENCE,
                    handshake_timeout_s=3,
                    expected_artifact=artifact,
                    **options,
                )
                self._client = RemoteClient.connect(config)
            if self._client.descriptor["semantics"] != config.semantics:
                raise SevodError("the server runs a policy with another contract. Copy its checkpoint's contract here.")
            offered = self._client.capabilities
            self._client.admit(
                features=offered.features,
                action_feature=offered.action_feature,
                semantics=config.semantics,
                action_interval=1 / contract.fps,
                mode=ExecutionMode.CHUNK,
            )
        except SevodError:
            raise
        except Exception as error:
            raise SevodError(f"cannot use the server at {link.endpoint}: {error!s:.200}") from error

    def predict(self, observation: Observation) -> Joints:
        # The server lists the joints, then the cameras in the contract's order, under the policy's own names.
        values = [observation.joints.astype(np.float32), *(observation.images[name] for name in self._contract.cameras)]
        named = {feature.name: value for feature, value in zip(self._client.capabilities.features, values, strict=True)}
        now, name, generation = time.monotonic(), uuid4().hex, self._client.generation
        seen = ObservationSnapshot(named, now, self._contract.task or "", observation_id=name)
        request = ChunkRequest(
            seen, QueueSnapshot(generation, 0, 0, None, None, ()), name, generation, ExecutionMode.CHUNK, 0, now
        )
        try:
            return np.asarray(
                self._client.infer(request, cancelled=lambda: not self._client.present).canonical_actions, np.float64
            )
        except Exception as error:
            self.probe()
            raise SevodError(f"the server failed: {error!s:.200}") from error

    def probe(self) -> None:
        if not self._client.present:
            raise SevodError("the server has gone")

    def close(self) -> None:
        self._client.close()
