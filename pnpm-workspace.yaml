packages:
  - packages/*
  - apps/*
  - bench
  - examples

# Versions that several packages must agree on.
catalog:
  "@anthropic-ai/sdk": ^1.25.0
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
  - esbuild
updateNotifier: false
