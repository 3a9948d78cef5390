"""Loopback stand-ins for Open-Meteo and Frankfurter. The fixture `web_apis` points the skills at them."""

import json
import math
import re
import threading
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

import pytest

PLACE_FIELDS = ("name", "admin1", "country", "latitude", "longitude", "timezone")
# The last two are the Chinese name, and the temperature now. A day's low and high lie 4 degrees either side,
# and both rise by one for each day ahead.
PLACES = [
    ("Paris", "Île-de-France", "France", 48.85, 2.35, "Europe/Paris", "巴黎", 12),
    ("Paris", "Texas", "United States", 33.66, -95.56, "America/Chicago", "帕里斯", 25),
    ("Berlin", "", "Germany", 52.52, 13.41, "Europe/Berlin", "柏林", 7),
    ("London", "England", "United Kingdom", 51.51, -0.13, "Europe/London", "伦敦", 9),
    ("Beijing", "Beijing", "China", 39.91, 116.4, "Asia/Shanghai", "北京", -3),
    ("Tokyo", "Tokyo", "Japan", 35.69, 139.69, "Asia/Tokyo", "东京", 15),
    ("Portland", "Oregon", "United States", 45.52, -122.68, "America/Los_Angeles", "波特兰", 10),
    ("Portland", "Maine", "United States", 43.66, -70.26, "America/New_York", "波特兰", 0),
    ("Singapore", "", "Singapore", 1.29, 103.85, "Asia/Singapore", "新加坡", 30),
    # Too small for the router's gazetteer.
    ("Zermatt", "Valais", "Switzerland", 46.02, 7.75, "Europe/Zurich", "采尔马特", -5),
    ("Berlin", "New Hampshire", "United States", 44.47, -71.19, "America/New_York", "柏林", -10),
    # The search leaves states out, so this is its answer for Florida.
    ("Florida", "Florida", "Uruguay", -34.1, -56.21, "America/Montevideo", "佛罗里达", 20),
]
PER_EURO = {
    "EUR": 1,
    "USD": 1.25,
    "GBP": 0.8,
    "JPY": 187.5,
    "CNY": 8,
    "KPW": None,
    "IDR": 20_000,
    "IRR": 3_000_000,
}
RATES_DATE = "2026-03-09"


class WebApis:
    def __init__(self):
        self.requests = []  # (path, query)
        self._faults = deque()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.answer = self._answer
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        names = ("OFFHAND_WEATHER_URL", "OFFHAND_WEATHER_GEOCODING_URL", "OFFHAND_CURRENCY_URL")
        self.environment = dict.fromkeys(names, self.url)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def fail(self, status, body=None, path="/"):
        """Answer the next request under `path` this way. With no status the connection is dropped."""
        self._faults.append((path, status, body))

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, path, query):
        self.requests.append((path, query))
        if self._faults and path.startswith(self._faults[0][0]):
            return self._faults.popleft()[1:]
        if path == "/v1/search":
            return _search(query)
        if path == "/v1/forecast":
            return _forecast(query)
        if pair := re.fullmatch(r"/v2/rate/([^/]+)/([^/]+)", path):
            return _rate(*pair.groups(), query)
        return 404, {"message": "not found"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        status, body = self.server.answer(address.path, dict(parse_qsl(address.query)))
        if status is None:
            return
        data = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        with suppress(ConnectionError):  # The caller may have been killed.
            self.wfile.write(data)

    def log_message(self, *_):
        pass


def _search(query):
    name, _, region = (part.strip().casefold() for part in query.get("name", "").partition(","))
    chinese = query.get("language") == "zh"
    results = []
    for place in PLACES:
        names = (place[0].casefold(), place[6])
        named = name in names or (len(name) >= 3 and any(known.startswith(name) for known in names))
        if named and region in ("", place[1].casefold(), place[2].casefold()):
            fields = dict(zip(PLACE_FIELDS, place, strict=False)) | ({"name": place[6]} if chinese else {})
            results.append({field: value for field, value in fields.items() if value != ""})
    found = {"results": results[: int(query.get("count", 10))]} if results else {}
    return 200, found | {"generationtime_ms": 0.5}


def _forecast(query):
    spot = float(query.get("latitude", "nan")), float(query.get("longitude", "nan"))
    place = next((place for place in PLACES if math.dist(place[3:5], spot) < 0.1), None)
    days = int(query.get("forecast_days", 7))
    if not place or not 0 <= days <= 16:
        return 400, {"error": True, "reason": "Invalid coordinates, or forecast days outside 0 to 16"}
    now = datetime.now(ZoneInfo(place[5]) if query.get("timezone") == "auto" else UTC)
    known = {
        "current": {"temperature_2m": place[7] + 0.2, "weather_code": 2, "wind_speed_10m": 16.1},
        "daily": {
            "weather_code": [61 if day % 2 else 3 for day in range(days)],
            "temperature_2m_min": [place[7] - 4.0 + day for day in range(days)],
            "temperature_2m_max": [place[7] + 4.0 + day for day in range(days)],
            "precipitation_probability_max": [80 if day % 2 else 10 for day in range(days)],
        },
        "hourly": {
            "weather_code": [95 if hour % 24 == 15 else 0 for hour in range(24 * days)],
            "temperature_2m": [hour % 24 for hour in range(24 * days)],
            "precipitation_probability": [hour % 24 for hour in range(24 * days)],
        },
    }
    times = {
        "hourly": [f"{now.date() + timedelta(hour // 24)}T{hour % 24:02}:00" for hour in range(24 * days)],
        "current": now.strftime("%Y-%m-%dT%H:00"),
        "daily": [(now.date() + timedelta(day)).isoformat() for day in range(days)],
    }
    body = {"latitude": place[3], "longitude": place[4], "timezone": str(now.tzinfo)}
    for block in known.keys() & query.keys():
        asked = query[block].split(",")
        if not set(asked) <= known[block].keys():
            return 400, {"error": True, "reason": f"Invalid value {query[block]} for key {block}"}
        body[block] = {"time": times[block]} | {name: known[block][name] for name in asked}
    return 200, body


def _rate(base, quote, query):
    if query or not {base, quote} <= PER_EURO.keys():
        return 422, {"message": "unknown currency or parameter"}
    if not PER_EURO[base] or not PER_EURO[quote]:
        return 404, {"message": "no data found"}
    rate = PER_EURO[quote] / PER_EURO[base]
    steps = ((5000, 0), (80, 2), (20, 3), (1, 4), (0.0001, 5), (0, 6))  # Decimal places, by the rate's size.
    rate = round(rate, next(places for least, places in steps if rate > least))
    return 200, {"date": RATES_DATE, "base": base, "quote": quote, "rate": rate}


@pytest.fixture
def web_apis(monkeypatch):
    """Set in the environment, so a process that the test starts uses them too."""
    apis = WebApis()
    for name, url in apis.environment.items():
        monkeypatch.setenv(name, url)
    yield apis
    apis.close()
