package dev.pagewright.spring.internal.jpa;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.statement.Fetch;
import jakarta.persistence.metamodel.Attribute;
import jakarta.persistence.metamodel.ManagedType;
import jakarta.persistence.metamodel.Metamodel;
import jakarta.persistence.metamodel.SingularAttribute;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;

/**
 * Reads a window of ids, and then their entities a few at a time. It is for entities with
 * associations on MySQL's and MariaDB's drivers, which can't load one while they stream a result.
 */
abstract class EntitiesById {
  private static final int ID_BYTES = 48;
  private static final int MOST_IDS = RowWidth.rowsThatFit(ID_BYTES, 1 << 20);
  private static final int GROWTH = 16;

  /** Returns whether reading an entity, or one of its subclasses, may take another query. */
  static boolean isNeededFor(Class<?> entity, Metamodel model) {
    return model.getEntities().stream()
        .filter(type -> type.getJavaType() != null && entity.isAssignableFrom(type.getJavaType()))
        .anyMatch(EntitiesById::hasAssociation);
  }

  private static boolean hasAssociation(ManagedType<?> type) {
    for (Attribute<?, ?> attribute : type.getAttributes()) {
      if (attribute.isAssociation()
          || !(attribute instanceof SingularAttribute<?, ?> single)
          || (single.getType() instanceof ManagedType<?> embedded && hasAssociation(embedded))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the ids of a window of the rows, in their order. */
  abstract List<Object> ids(long offset, int limit);

  /** Gives the entities with these ids to the sink, and returns whether it wanted them all. */
  abstract boolean feed(List<Object> ids);

  /** Returns whether the sink wanted all rows. */
  final boolean feed(long offset, long limit, IntSupplier atOnce, Call call) {
    Object last = null;
    int window = Fetch.MOST_ROWS + 1;
    for (long read = 0; read < limit; window = Math.min(MOST_IDS, window * GROWTH)) {
      // A window starts with the last id of the one before, which shows that nothing moved.
      int overlap = read == 0 ? 0 : 1;
      int asked = (int) Math.min(window, limit - read) + overlap;
      HeapShare.holdRows(call, HeapShare.Part.IDS, (long) asked * ID_BYTES);
      List<Object> ids = ids(offset + read - overlap, asked);
      call.reads().add(true);
      if (overlap > 0 && (ids.isEmpty() || !Objects.deepEquals(ids.get(0), last))) {
        throw moved();
      }
      for (int from = overlap; from < ids.size(); ) {
        int to = Math.min(ids.size(), from + atOnce.getAsInt());
        boolean wanted = feed(ids.subList(from, to));
        call.reads().add(true);
        if (!wanted) {
          return false;
        }
        from = to;
      }
      if (ids.size() < asked) {
        break;
      }
      read += asked - overlap;
      last = ids.get(asked - 1);
    }
    return true;
  }

  static ToolException moved() {
    return new ToolException("The rows changed while they were read. Try again.");
  }
}
