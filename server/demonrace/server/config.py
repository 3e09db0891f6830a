"""What an operator can choose about a node."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

from demonrace.protocol import Limits


@dataclass(frozen=True)
class Config:
    """The options of one node. The nodes of a deployment should share all but the address."""

    redis: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8765
    # Set in each of several processes that share the port.
    worker: int | None = None
    # Where each of those processes, in order, gives its metrics to the others.
    worker_sockets: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()
    frame_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    public_metrics: bool = False
    create_key: str | None = field(default=None, repr=False)
    club_key: str | None = field(default=None, repr=False)
    about: str = ""
    daily: bool = True
    quick_race: bool = True
    floor: bool = True
    wait_for_replicas: bool = True
    limits: Limits = field(default_factory=Limits)
    host_absence_s: float = 30
    drop_wait_s: float = 20
    offline_wait_s: float = 60
    match_wait_s: float = 120
    host_wait_s: float = 30
    place_kept_s: float = 180
    # Each expiry and each size in MB decides a deletion, so a deployment has one value of it.
    room_expiry_s: float = 24 * 3600
    unused_room_expiry_s: float = 2 * 3600
    unused_club_expiry_s: float = 30 * 24 * 3600
    # With 0, age deletes none of these.
    club_expiry_s: float = 0
    record_expiry_s: float = 0
    open_race_expiry_s: float = 0
    history_expiry_s: float = 0
    # 0 stands for a share of Redis's own limit.
    archive_mb: float = 0
    club_mb: float = 16
    stock: int = 30
    node_timeout_s: float = 10
    keepalive_s: float = 20
    drain_s: float = 0

    @property
    def has_quick_race(self) -> bool:
        return self.quick_race and not self.create_key
