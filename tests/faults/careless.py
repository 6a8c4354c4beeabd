"""Takhteh with its compare-and-set broken, to prove that the campaign notices."""

from storage import redis_scripts
from tests.seeded import main

if __name__ == "__main__":
    check = "if version ~= expected then"
    assert check in redis_scripts.WRITE
    careless = "if version ~= expected and expected == '' then"
    redis_scripts.WRITE = redis_scripts.WRITE.replace(check, careless)
    main()
