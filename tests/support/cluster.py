"""A Redis Cluster on loopback that can fail over."""

from contextlib import ExitStack, contextmanager

from tests.support.redis import running_redis, wait_until


@contextmanager
def three_primaries(folder):
    """Three primaries, and a replica of the first."""
    options = "--cluster-node-timeout", "1000", "--repl-diskless-sync-delay", "0"
    with ExitStack() as stack:
        nodes = [stack.enter_context(running_redis(folder / n, *options, cluster=True)) for n in "abcd"]
        for n, slots in enumerate([(0, 5460), (5461, 10922), (10923, 16383)]):
            nodes[n].client.execute_command("CLUSTER SET-CONFIG-EPOCH", n + 1)
            nodes[n].client.execute_command("CLUSTER ADDSLOTSRANGE", *slots)
        for n, node in enumerate(nodes):
            for other in nodes[:n]:
                node.client.execute_command("CLUSTER MEET", "127.0.0.1", other.port, other.bus_port)
        wait_until(lambda: all(node.cluster_is_up() for node in nodes), "the cluster to form")
        primary = nodes[0].client.execute_command("CLUSTER MYID")
        nodes[3].client.execute_command("CLUSTER REPLICATE", primary)
        wait_until(lambda: nodes[3].client.info()["master_link_status"] == "up", "the replica to sync")
        wait_until(
            lambda: all(n.client.execute_command("CLUSTER REPLICAS", primary) for n in nodes), "gossip"
        )
        yield nodes


def fail_over(pair):
    """Kills whichever of the two is the primary. It comes back as the other's replica."""
    replica, primary = sorted(pair, key=lambda node: node.client.info()["role"] == "master")
    wait_until(lambda: replica.client.info().get("master_link_status") == "up", "the replica to sync")
    primary.kill()
    wait_until(lambda: replica.client.info()["role"] == "master", "the replica to take over")
    primary.start()
