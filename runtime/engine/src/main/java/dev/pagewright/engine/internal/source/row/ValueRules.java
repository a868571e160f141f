package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.source.hiding.AnnotatedMembers;
import dev.pagewright.engine.internal.source.hiding.CorrectedMapper;
import dev.pagewright.engine.internal.source.hiding.Jackson3View;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import dev.pagewright.engine.internal.source.hiding.NamedPaths;
import dev.pagewright.engine.internal.source.hiding.SecretKeys;
import dev.pagewright.engine.internal.source.hiding.SubclassRules;
import dev.pagewright.engine.internal.source.hiding.UnknownClasses;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.spi.RowWriter;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/** What the writers of one tool learn only from the values that turn up, and keep for the next. */
final class ValueRules {
  private final @Nullable ObjectMapper mapper;
  private final List<MapperView.Source> hosts;
  private final NamedPaths named;
  private final Map<RowWriter<?>, Map<Class<?>, SubclassRules>> subclasses;
  private final Map<RowWriter<?>, Projection> wholes;
  private final Map<Set<String>, CorrectedMapper> corrected;
  private final @Nullable ToolContext call;
  private @Nullable SecretKeys secrets;

  /** With no mapper, Jackson's shared one is loaded when a value first needs it. */
  ValueRules(@Nullable ObjectMapper mapper, List<MapperView.Source> hosts, NamedPaths named) {
    this.mapper = mapper;
    this.hosts = hosts;
    this.named = named;
    this.subclasses = new ConcurrentHashMap<>();
    this.wholes = new ConcurrentHashMap<>();
    this.corrected = new ConcurrentHashMap<>();
    this.call = null;
  }

  /** Shares all that the tool has learned, and warns one call. */
  ValueRules(ValueRules shared, ToolContext call) {
    this(shared, call, shared.subclasses, shared.wholes);
  }

  private ValueRules(
      ValueRules shared,
      @Nullable ToolContext call,
      Map<RowWriter<?>, Map<Class<?>, SubclassRules>> subclasses,
      Map<RowWriter<?>, Projection> wholes) {
    this.mapper = shared.mapper;
    this.hosts = shared.hosts;
    this.named = shared.named;
    this.subclasses = subclasses;
    this.wholes = wholes;
    this.corrected = shared.corrected;
    this.call = call;
  }

  /** Returns the same rules for writers of one call, which the tool must not keep. */
  ValueRules forOtherWriters() {
    return new ValueRules(this, call, new HashMap<>(), new HashMap<>());
  }

  SubclassRules forObject(Object object, RowWriter<?> writer) {
    return forClass(object.getClass(), writer);
  }

  SubclassRules forClass(Class<?> type, RowWriter<?> writer) {
    Map<Class<?>, SubclassRules> known = subclasses.get(writer);
    if (known == null) {
      known = new ConcurrentHashMap<>();
      subclasses.put(writer, known);
    }
    SubclassRules rules = known.get(type);
    if (rules == null) {
      // Threads that race here find the same rules.
      rules =
          type == AnnotatedMembers.classOf(writer)
              ? SubclassRules.NONE
              : SubclassRules.of(writer, type, named, mappers(true));
      known.put(type, rules);
    }
    return rules;
  }

  /** Returns the application's mappers, with or without the one that writes unknown shapes. */
  private List<MapperView> mappers(boolean withWriting) {
    Set<MapperView> all = new LinkedHashSet<>();
    hosts.forEach(host -> all.addAll(host.mappers()));
    if (mapper != null && withWriting) {
      all.add(new Jackson3View(mapper));
    } else if (mapper != null) {
      all.remove(new Jackson3View(mapper));
    }
    return List.copyOf(all);
  }

  Projection everyFieldOf(RowWriter<?> writer) {
    return wholes.computeIfAbsent(writer, Projection::new);
  }

  SecretKeys secrets() {
    if (secrets == null) {
      secrets = new SecretKeys(named, call);
    }
    return secrets;
  }

  /** Returns what writes the values of unknown shape at a path. */
  CorrectedMapper mapperAt(String path) {
    Set<String> inside = named.endsBelow(path);
    CorrectedMapper writer = corrected.get(inside);
    if (writer == null) {
      writer = new CorrectedMapper(mapper, new UnknownClasses(inside, mappers(false)));
      corrected.put(inside, writer);
    }
    return writer;
  }
}
