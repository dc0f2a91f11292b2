"""Usage: python-client.py asyncssh|paramiko PORT KEY...  Offers the keys in order, and prints what `scores` prints."""
import asyncio
import sys

library, port, *keys = sys.argv[1:]


async def with_asyncssh():
    import asyncssh

    options = dict(username="visitor", client_keys=keys, known_hosts=None, agent_path=None, config=None)
    async with asyncssh.connect("127.0.0.1", int(port), **options) as connection:
        return (await connection.run("scores", check=True)).stdout


def with_paramiko():
    import paramiko

    with paramiko.SSHClient() as client:
        client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
        client.connect("127.0.0.1", int(port), "visitor", key_filename=keys, allow_agent=False, look_for_keys=False)
        return client.exec_command("scores")[1].read().decode()


print(asyncio.run(with_asyncssh()) if library == "asyncssh" else with_paramiko())
