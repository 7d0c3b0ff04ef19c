"""A Redis cache that the site can do without: while Redis is down, each process keeps its own."""

import logging
import time
from collections.abc import Callable
from typing import Any

import redis
from django.core.cache.backends import locmem
from django.core.cache.backends import redis as django_redis

log = logging.getLogger(__name__)
RETRY_SECONDS = 3


def _with_fallback(name: str) -> Callable[..., Any]:
    """The cache method `name`, which uses this process's own cache when Redis fails."""

    def method(self: "RedisCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= RedisCache.retry_at:
            if RedisCache.is_down:  # this thread tries Redis again; the others need not wait
                RedisCache.retry_at = time.monotonic() + RETRY_SECONDS
            try:
                result = getattr(django_redis.RedisCache, name)(self, *args, **kwargs)
            except redis.RedisError as error:
                if not RedisCache.is_down:
                    log.warning("Redis (SOLITAIRE_CACHE_URL) is down; going on without: %s", error)
                RedisCache.is_down, RedisCache.retry_at = True, time.monotonic() + RETRY_SECONDS
            else:
                if RedisCache.is_down:
                    log.warning("Redis is back.")
                    RedisCache.is_down, RedisCache.retry_at = False, 0
                    self.local.clear()
                return result
        return getattr(self.local, name)(*args, **kwargs)

    return method


class RedisCache(django_redis.RedisCache):
    # On the class, because Django makes one cache object for each thread.
    is_down = False
    retry_at = 0.0

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        timeouts = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
        super().__init__(server, params | {"OPTIONS": timeouts})
        self.local = locmem.LocMemCache("without-redis", params)
        # Django builds a client for every call, which costs more than the call.
        client = self._cache.get_client(write=True)
        self._cache.get_client = lambda *args, **kwargs: client  # type: ignore[method-assign]

    add = _with_fallback("add")
    clear = _with_fallback("clear")
    delete = _with_fallback("delete")
    delete_many = _with_fallback("delete_many")
    get = _with_fallback("get")
    get_many = _with_fallback("get_many")
    has_key = _with_fallback("has_key")
    incr = _with_fallback("incr")
    set = _with_fallback("set")
    set_many = _with_fallback("set_many")
    touch = _with_fallback("touch")
