package dev.pagewright.engine.internal.tool.access;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What every read of a tool passes: its selection, scopes and rules, and then the interceptors.
 * Method security comes last, as the read calls the application's own bean.
 */
public final class Gate {
  private final boolean isRemote;
  private final Predicate<String> selection;
  private final @Nullable AccessRules rules;
  private final List<ToolInterceptor> interceptors;

  @SuppressWarnings("ThreadLocalUsage") // Each gate has rules of its own.
  private final ThreadLocal<@Nullable String> reader = new ThreadLocal<>();

  /** Takes in {@code isRemote} whether callers are others, so that scopes apply. */
  public Gate(
      boolean isRemote,
      Predicate<String> selection,
      @Nullable AccessRules rules,
      List<ToolInterceptor> interceptors) {
    this.isRemote = isRemote;
    this.selection = selection;
    this.rules = rules;
    this.interceptors = interceptors;
  }

  public boolean isOn(String tool) {
    return selection.test(tool);
  }

  public boolean hasScopes(List<String> needed, @Nullable Caller caller) {
    return !isRemote || needed.isEmpty() || (caller != null && caller.scopes().containsAll(needed));
  }

  /** Returns those of these tools that a rule denies to the caller on the current thread. */
  public Set<String> deniedAmong(List<String> tools) {
    if (rules == null) {
      return Set.of();
    }
    Set<String> denied = rules.deniedAmong(tools);
    askRuleOfReader();
    return denied;
  }

  /**
   * Runs a tool's code with its own rule as the last one asked, as method security would. A rule
   * may note its permission on the thread, for a service that then chooses the rows by it.
   */
  public <T> T reading(String tool, Callable<T> code) throws Exception {
    if (rules == null) {
      return code.call();
    }
    String outer = reader.get();
    reader.set(tool);
    try {
      askRuleOfReader();
      return code.call();
    } finally {
      reader.set(outer);
      askRuleOfReader();
    }
  }

  private void askRuleOfReader() {
    String tool = reader.get();
    if (tool != null) {
      requireNonNull(rules).deniedAmong(List.of(tool));
    }
  }

  /**
   * Lets a caller through to one of a method's tools, or throws the refusal.
   *
   * @return the method's other tools that a rule denies this caller
   */
  public Set<String> admit(ToolDefinition method, String tool, @Nullable Caller caller) {
    if (!hasScopes(method.scopes(), caller)) {
      throw new ToolException(
          "This tool needs the scopes: " + String.join(" ", method.scopes()) + ".");
    }
    Set<String> denied = deniedAmong(AccessRules.namesOf(method.name()));
    if (!isOn(tool) || denied.contains(tool)) {
      throw new ToolException(AccessRules.refusalOf(tool));
    }
    return denied;
  }

  /** As {@link #admit}, for a tool that a relation or a subquery names. */
  public boolean admits(ToolDefinition method, String tool, @Nullable Caller caller) {
    return isOn(tool) && hasScopes(method.scopes(), caller) && deniedAmong(List.of(tool)).isEmpty();
  }

  /**
   * Returns whether a rule keeps the caller on this thread from a file with one of these methods'
   * rows.
   */
  public boolean deniesFileOf(Collection<String> pageTools) {
    return !pageTools.isEmpty()
        && !deniedAmong(pageTools.stream().map(name -> name + "_export").toList()).isEmpty();
  }

  /** Returns whether the application has one, which may set a tenant or a role for one tool. */
  public boolean hasForeignInterceptor() {
    return !interceptors.stream().allMatch(OwnInterceptor.class::isInstance);
  }

  /**
   * Runs a read within the interceptors. A checked exception leaves it wrapped.
   *
   * @param context the call itself, or the call as another tool sees it
   */
  public ToolResult pass(Call call, ToolContext context, Callable<? extends ToolResult> read) {
    return proceed(0, call, context, read);
  }

  private ToolResult proceed(
      int index, Call call, ToolContext context, Callable<? extends ToolResult> read) {
    call.checkRunning();
    if (index < interceptors.size()
        && interceptors.get(index) instanceof OwnInterceptor own
        && own.isOncePerCall()
        && !call.equals(context)) {
      return proceed(index + 1, call, context, read);
    }
    try {
      return index == interceptors.size()
          ? reading(context.toolName(), read)
          : interceptors
              .get(index)
              .intercept(context, () -> proceed(index + 1, call, context, read));
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new CompletionException(e);
    }
  }
}
