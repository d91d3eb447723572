packages:
  - packages/*
  - apps/*
  - bench
  - examples

# Versions that several packages must agree on.
catalog:
  "@ai-sdk/anthropic": ^4.0.119
  "@ai-sdk/openai": ^4.0.133
  "@anthropic-ai/claude-agent-sdk": ^0.3.358
  "@anthropic-ai/sdk": ^1.25.0
  "@google/genai": ^3.6.1
  "@langchain/anthropic": ^1.6.6
  "@langchain/core": ^1.5.1
  "@langchain/langgraph": ^1.7.5
  "@langchain/openai": ^1.8.5
  "@openai/agents": ^0.20.0
  ai: ^7.1.5
  langchain: ^1.6.7
  openai: ^7.79.0
  zod: ^4.6.7

# Every native dependency ships prebuilt, so nothing needs an install script.
ignoredBuiltDependencies:
  - "@google/genai"
  - esbuild
  - protobufjs
# The Claude Agent SDK is here for its types. Its platform binary is 312 MB, and no test runs it.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
  # 28 MB, which the terminal library loads only on Windows, for Shift-Tab.
  - koffi
updateNotifier: false
