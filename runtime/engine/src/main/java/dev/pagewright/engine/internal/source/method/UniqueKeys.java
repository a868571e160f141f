package dev.pagewright.engine.internal.source.method;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.spi.Key;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fails at a key that comes twice, where pages or JPA take the key to tell rows apart. */
final class UniqueKeys<R> {
  private final PagedMethod<R> method;
  private final int remembered;
  private final boolean refusesNull;
  private Set<Object> recent = new HashSet<>();
  private Set<Object> older = Set.of();

  private UniqueKeys(PagedMethod<R> method, int remembered, boolean refusesNull) {
    this.method = method;
    this.remembered = remembered;
    this.refusesNull = refusesNull;
  }

  /** For rows whose order ends in the key, so that those which tie are next to each other. */
  static <R> UniqueKeys<R> ofPages(PagedMethod<R> method) {
    return new UniqueKeys<>(method, RowIdentity.REMEMBERED_KEYS, true);
  }

  /** For entities, of which a session holds one batch. One that is not stored has no id. */
  static <R> UniqueKeys<R> ofEntities(PagedMethod<R> method, int held) {
    return new UniqueKeys<>(method, Math.max(held, RowIdentity.REMEMBERED_KEYS), false);
  }

  /** Returns the row, if its key is sound. */
  R check(@Nullable R row) {
    if (row == null) {
      throw PagingException.nullRow();
    }
    Key key = method.type.key(row);
    if (key == null) {
      return row;
    }
    if (KeysetRows.hasNull(key)) {
      if (refusesNull) {
        throw PagingException.nullInKey(method.tool);
      }
      return row;
    }
    Object value = requireNonNull(RowIdentity.comparable(key));
    if (older.contains(value) || !recent.add(value)) {
      throw PagingException.sameKey(method.tool);
    }
    if (recent.size() >= remembered) {
      older = recent;
      recent = new HashSet<>();
    }
    return row;
  }
}
