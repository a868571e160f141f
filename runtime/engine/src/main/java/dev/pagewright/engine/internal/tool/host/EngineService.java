package dev.pagewright.engine.internal.tool.host;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.runtime.internal.EngineProvider;
import dev.pagewright.runtime.internal.ServerSpec;
import dev.pagewright.runtime.internal.ToolEngine;
import java.util.Map;

/** How {@code pagewright-api} finds this artifact. */
public final class EngineService implements EngineProvider {
  private final ServerThreads unownedThreads = new ServerThreads();

  /** For the service loader. */
  public EngineService() {}

  @Override
  public boolean has(String option) {
    return Engine.OPTIONS.stream().anyMatch(known -> known.name().equals(option));
  }

  @Override
  public void check(String option, String text) {
    Settings.DEFAULTS.withCode(Engine.OPTIONS, Map.of(option, text));
  }

  @Override
  public ToolEngine start(ServerSpec spec) {
    return new Engine(spec, Settings.of(Engine.OPTIONS, spec), new ServerThreads());
  }

  @Override
  public ToolEngine startUnowned(ServerSpec spec) {
    return new Engine(spec, Settings.of(Engine.OPTIONS, spec), unownedThreads);
  }
}
