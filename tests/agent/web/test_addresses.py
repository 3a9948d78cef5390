"""The rule as a pure function: nothing here is resolved or connected to."""

import pytest

from agent.web.addresses import is_public, literal_address, parse_allowed

NOT_PUBLIC = """
127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 0x7f.1 127.0.0.1. 0 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1
169.254.169.254 0xa9fea9fe 100.64.0.1 100.100.100.200 168.63.129.16 192.0.0.192 198.18.0.1 224.0.0.1 240.0.0.1
255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:a00:1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1
2002:7f00:1:: 2001::1 2001:db8::1 fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1 ff0e::1
"""


def test_the_rule():
    assert [host for host in NOT_PUBLIC.split() if is_public(literal_address(host))] == []
    public = ["93.184.216.34", "172.32.0.1", "2606:2800::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]
    assert [host for host in public if not is_public(literal_address(host))] == []
    assert literal_address("example.org") is literal_address("1.2.3.4.example.org") is None


def test_allowed_hosts():
    allowed = parse_allowed([" Wiki.lan:8080", "[::1]:81", "docs.lan"])
    assert allowed == {("wiki.lan", 8080), ("::1", 81), ("docs.lan", 80), ("docs.lan", 443)}


@pytest.mark.parametrize("entry", ["http://wiki.lan/", "wiki.lan:99999", "*", ""])
def test_a_malformed_allowed_host_names_the_setting(entry):
    with pytest.raises(ValueError, match="OFFHAND_WEB_ALLOWED_HOSTS"):
        parse_allowed([entry])
