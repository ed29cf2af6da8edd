"""The least that a Bolt app can do: answer each message with its own words. It stores nothing."""

import asyncio
import os

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient


async def main():
    app = AsyncApp(client=AsyncWebClient(os.environ["SLACK_BOT_TOKEN"], base_url=os.environ["SLACK_API_URL"]))

    @app.event("message")
    async def echo(event, say):
        if "subtype" not in event:
            await say(event["text"], thread_ts=event.get("thread_ts", event["ts"]))

    @app.event("app_mention")
    async def already_echoed():
        """A mention also comes as a message."""

    await AsyncSocketModeHandler(app, os.environ["SLACK_APP_TOKEN"]).start_async()


if __name__ == "__main__":
    asyncio.run(main())
