package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import java.util.Set;

/** One of the three tools of an annotated method. */
abstract class MethodTool implements Tool {
  final RepositoryMethod<?> method;
  final PlanReader plans;
  final Settings settings;
  private final Descriptor descriptor;
  private final Set<BuiltInArgument> builtIns;

  MethodTool(
      BuiltInArgument.ToolKind kind,
      Descriptor descriptor,
      RepositoryMethod<?> method,
      PlanReader plans,
      Settings settings) {
    this.method = method;
    this.plans = plans;
    this.settings = settings;
    this.descriptor = descriptor;
    this.builtIns = plans.builtIns(kind);
  }

  @Override
  public final Descriptor descriptor() {
    return descriptor;
  }

  @Override
  public final Set<BuiltInArgument> builtIns() {
    return builtIns;
  }
}
