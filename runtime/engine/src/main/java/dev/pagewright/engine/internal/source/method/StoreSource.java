package dev.pagewright.engine.internal.source.method;

import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.runtime.spi.Query;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Query.Source}: what a module makes of the query that a method returns. */
public interface StoreSource<R> extends Query.Source<R> {
  /** Returns the rows of one call, which the caller closes; null if a shortcut is shut. */
  @Nullable Relation<R> open(StoreRequest<R> request) throws Exception;
}
