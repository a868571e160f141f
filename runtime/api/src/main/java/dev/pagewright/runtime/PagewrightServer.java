package dev.pagewright.runtime;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.internal.OptionOwner;
import dev.pagewright.runtime.internal.Providers;
import dev.pagewright.runtime.internal.ServerSpec;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.internal.ToolEngine;
import dev.pagewright.runtime.spi.GeneratedTool;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/**
 * A server of generated tools:
 *
 * <pre>{@code
 * PagewrightServer.builder("billing").tools(InvoiceRepositoryTools.of(repo)).run(args);
 * }</pre>
 *
 * <p>A built server is for tests, for {@link #host}, for {@link McpMount} and for {@code
 * PagewrightServlet}. It owns its threads. They are daemons, so a program that never closes it
 * still exits.
 */
public final class PagewrightServer implements AutoCloseable {
  private final ToolEngine engine;

  private PagewrightServer(ToolEngine engine) {
    this.engine = engine;
  }

  /** Returns the server behind a tool set's own methods. A test may make thousands. */
  static PagewrightServer standalone(ToolSet tools) {
    return new PagewrightServer(
        Providers.engine().startUnowned(builder("tools").tools(tools).spec(true)));
  }

  /** Starts a server with the name that clients see. */
  public static Builder builder(String name) {
    return new Builder(name);
  }

  /**
   * Sends {@code System.out} to standard error, since any print would corrupt a stdio conversation.
   * {@link Builder#run} does this too; call it first in a {@code main} whose container prints at
   * start.
   */
  public static void reserveStdout() {
    Providers.server().reserveStdout();
  }

  /** Returns the name of each tool, the aggregate and export tools included. */
  public List<String> toolNames() {
    return engine.toolNames();
  }

  /**
   * Calls a tool on the current thread, as a stdio client would. Arguments are JSON values; an
   * enum, a {@code BigDecimal} or a {@code java.time} value may stand for its text.
   */
  public ToolResult call(String tool, Map<String, ?> arguments) {
    return engine.call(tool, arguments);
  }

  /** Walks a page tool over its real data, at several page sizes, and reports its paging faults. */
  public CheckReport check(String tool, Map<String, ?> filters) {
    return engine.check(tool, filters);
  }

  /** Returns the tools for a host with a protocol and security of its own. */
  public ToolHost host() {
    return engine.host();
  }

  /**
   * Stops the running calls, which get an error as later ones do, and ends the server's threads.
   * Exports stay until they expire.
   */
  @Override
  public void close() {
    engine.close();
  }

  ToolEngine engine() {
    return engine;
  }

  /**
   * Collects tools and settings. A {@code PAGEWRIGHT_*} variable overrides what is set here, and a
   * flag overrides both. A value out of range is an {@link IllegalArgumentException}.
   */
  @SuppressWarnings("exports") // Jackson is optional here, and the engine brings it.
  public static final class Builder {
    private final String name;
    private final List<GeneratedTool<?>> tools = new ArrayList<>();
    private final List<ToolInterceptor> interceptors = new ArrayList<>();
    private final List<AutoCloseable> resources = new ArrayList<>();
    private @Nullable String version;
    private @Nullable String instructions;
    private @Nullable ObjectMapper mapper;
    private final Map<String, String> options = new HashMap<>();

    private Builder(String name) {
      if (name.isBlank()) {
        throw new SetupException("A server needs a name.");
      }
      this.name = name;
    }

    /** Adds a repository's tools. */
    public Builder tools(ToolSet toolSet) {
      tools.addAll(toolSet.generated());
      return this;
    }

    /** Wraps each call. The interceptor that is added first is the outermost. */
    public Builder around(ToolInterceptor interceptor) {
      interceptors.add(requireNonNull(interceptor));
      return this;
    }

    /** Has {@link #run} close a resource at exit, after the running calls, last added first. */
    public Builder closeAtExit(AutoCloseable resource) {
      resources.add(requireNonNull(resource));
      return this;
    }

    /** Sets the version that clients see; that of the jar with the first tool by default. */
    public Builder version(String version) {
      this.version = version;
      return this;
    }

    /** Sets what clients tell the model about this server. */
    public Builder instructions(String instructions) {
      this.instructions = instructions;
      return this;
    }

    /** Sets the mapper for values of unknown shape, or with a serializer of their own. */
    public Builder mapper(ObjectMapper mapper) {
      this.mapper = mapper;
      return this;
    }

    /**
     * Sets the only tools to serve, by names or globs such as {@code list_invoices*}; all by
     * default.
     */
    public Builder includeTools(String... names) {
      return set(Providers.engine(), "tools", String.join(",", names));
    }

    /** Sets the tools not to serve, by names or globs; none by default. */
    public Builder excludeTools(String... names) {
      return set(Providers.engine(), "exclude-tools", String.join(",", names));
    }

    /** Sets the time allowed for a page; 60 seconds by default. */
    public Builder timeout(Duration time) {
      return set(Providers.engine(), "timeout", time);
    }

    /** Sets the time allowed for an aggregate or export; 10 minutes by default. */
    public Builder scanTimeout(Duration time) {
      return set(Providers.engine(), "scan-timeout", time);
    }

    /** Sets the length at which a page ends early, at a whole row; 0, for never, by default. */
    public Builder maxPageChars(int value) {
      return set(Providers.engine(), "max-page-chars", value);
    }

    /**
     * Sets the largest answer as sent, or 0 for no limit; 9 MiB on stdio and 15 MiB on HTTP by
     * default.
     */
    public Builder maxInlineBytes(long value) {
      return set(Providers.engine(), "max-inline-bytes", value);
    }

    /** Sets the largest export that {@code output=auto} sends inline; 25,000 by default. */
    public Builder autoInlineChars(int value) {
      return set(Providers.engine(), "auto-inline-chars", value);
    }

    /** Sets the most rows that a database counts for a page's total; 100,000 by default. */
    public Builder maxCount(int value) {
      return set(Providers.engine(), "max-count", value);
    }

    /** Sets the most groups in an aggregate; 100,000 by default. */
    public Builder maxGroups(int value) {
      return set(Providers.engine(), "max-groups", value);
    }

    /** Sets the most distinct values that an aggregate counts; 1,000,000 by default. */
    public Builder maxDistinct(int value) {
      return set(Providers.engine(), "max-distinct", value);
    }

    /** Sets the zone in which instants fall into days; UTC by default. */
    public Builder timeZone(ZoneId zone) {
      return set(Providers.engine(), "time-zone", zone);
    }

    /** Sets the private folder for exports; one in the temporary folder by default. */
    public Builder exportDir(Path folder) {
      return set(Providers.engine(), "export-dir", folder);
    }

    /** Sets the most bytes that the export folder holds; 10 GiB by default. */
    public Builder exportQuota(long value) {
      return set(Providers.engine(), "export-quota", value);
    }

    /** Sets how long an export is kept; an hour by default. */
    public Builder exportLifetime(Duration time) {
      return set(Providers.engine(), "export-lifetime", time);
    }

    /**
     * Sets {@code each}, the default, for three tools a method, or {@code compact} for four in all.
     */
    public Builder toolStyle(String style) {
      return set(Providers.engine(), "tool-style", style);
    }

    /** Sets whether to offer {@code read_tool_result}; off by default. */
    public Builder readTool(boolean on) {
      return set(Providers.engine(), "read-tool", on);
    }

    /**
     * Sets the arguments to drop instead of refusing, as some clients add their own; none by
     * default.
     */
    public Builder ignoreArguments(String... names) {
      return set(Providers.engine(), "ignore-argument", String.join(",", names));
    }

    /** Sets the largest request; 4 MiB by default. */
    public Builder maxRequestBytes(long value) {
      return set(Providers.server(), "max-request-bytes", value);
    }

    /** Sets the deepest nesting in a request; 64 by default. */
    public Builder maxNesting(int value) {
      return set(Providers.engine(), "max-nesting", value);
    }

    /** Sets the longest string in an argument; 65,536 by default. */
    public Builder maxStringChars(int value) {
      return set(Providers.engine(), "max-string-chars", value);
    }

    /** Sets the longest array in an argument; 10,000 by default. */
    public Builder maxArrayItems(int value) {
      return set(Providers.engine(), "max-array-items", value);
    }

    /** Sets the longest number in an argument; 1,000 by default. */
    public Builder maxNumberDigits(int value) {
      return set(Providers.engine(), "max-number-digits", value);
    }

    /** Sets how many page calls run at once; 8 on stdio and 64 on HTTP by default. */
    public Builder maxCalls(int value) {
      return set(Providers.server(), "max-calls", value);
    }

    /** Sets how many aggregates and exports run at once; 4 by default. */
    public Builder maxScans(int value) {
      return set(Providers.server(), "max-scans", value);
    }

    /**
     * Sets the {@code [HOST:]PORT} on which {@link #run} serves HTTP; none, for stdio, by default.
     */
    public Builder http(String value) {
      return set(Providers.server(), "http", value);
    }

    /**
     * Sets where clients reach the server, without {@code /mcp}; the request's own host by default.
     */
    public Builder publicUrl(URI url) {
      return set(Providers.server(), "public-url", url);
    }

    /** Sets the host names to answer to besides loopback and the public URL; none by default. */
    public Builder allowedHosts(String... names) {
      return set(Providers.server(), "allowed-host", String.join(",", names));
    }

    /** Sets the web origins whose pages may call the server; none by default. */
    public Builder allowedOrigins(String... names) {
      return set(Providers.server(), "allowed-origin", String.join(",", names));
    }

    /** Sets whether to serve beyond loopback without authentication; off by default. */
    public Builder noAuth(boolean on) {
      return set(Providers.server(), "no-auth", on);
    }

    /** Sets the issuer whose access tokens are accepted; none by default. */
    public Builder oauthIssuer(URI url) {
      return set(Providers.server(), "oauth-issuer", url);
    }

    /** Sets the audience that tokens must name; the URL of {@code /mcp} by default. */
    public Builder oauthAudience(String value) {
      return set(Providers.server(), "oauth-audience", value);
    }

    /** Sets where the issuer's keys are; what its metadata says by default. */
    public Builder oauthJwksUrl(URI url) {
      return set(Providers.server(), "oauth-jwks-url", url);
    }

    /** Sets the scopes that clients are told to ask the issuer for; the tools' own by default. */
    public Builder oauthScopes(String... scopes) {
      return set(Providers.server(), "oauth-scopes", String.join(",", scopes));
    }

    /** Sets whether a token's {@code roles} claim counts among its scopes; off by default. */
    public Builder oauthRoles(boolean on) {
      return set(Providers.server(), "oauth-roles", on);
    }

    /** Sets whether export links work without a token, for a short time; off by default. */
    public Builder signedLinks(boolean on) {
      return set(Providers.server(), "signed-links", on);
    }

    /** Sets how long a signed link works; 5 minutes by default. */
    public Builder linkLifetime(Duration time) {
      return set(Providers.server(), "link-lifetime", time);
    }

    /** Sets the calls a second for each HTTP caller, or 0 for no limit; 100 by default. */
    public Builder rateLimit(int value) {
      return set(Providers.server(), "rate-limit", value);
    }

    /**
     * Sets the secret that keeps cursors and signed links valid across restarts and replicas; a
     * random one by default.
     */
    public Builder secret(String value) {
      return set(Providers.engine(), "secret", value);
    }

    /** Sets the bearer token that HTTP callers must send; none by default. */
    public Builder token(String value) {
      return set(Providers.server(), "token", value);
    }

    /**
     * Sets an option from text, for a host with configuration of its own. The name and the value
     * are those of its flag, without the dashes: {@code option("scan-timeout", "30m")}.
     */
    public Builder option(String name, String value) {
      return set(Providers.ownerOf(name), name, value);
    }

    private Builder set(OptionOwner owner, String option, Object value) {
      owner.check(option, value.toString());
      options.put(option, value.toString());
      return this;
    }

    /** Returns the server, without serving it. */
    public PagewrightServer build() {
      return new PagewrightServer(Providers.engine().start(spec(false)));
    }

    /**
     * Runs a command line, then exits the process. With no arguments it serves stdio; {@code
     * --help} lists the rest.
     */
    public void run(String... args) {
      Providers.server().run(spec(false), args);
    }

    private ServerSpec spec(boolean isPartial) {
      return new ServerSpec(
          name,
          versionOrDefault(),
          instructions,
          List.copyOf(tools),
          List.copyOf(interceptors),
          List.copyOf(resources),
          mapper,
          Map.copyOf(options),
          isPartial);
    }

    private String versionOrDefault() {
      return version != null && !version.isBlank()
          ? version
          : ServerSpec.versionOf(tools.isEmpty() ? Builder.class : tools.get(0).getClass());
    }
  }
}
