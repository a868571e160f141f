package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Driver;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.render.GroupQuery;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fetches groups all at once if they are few and narrow, and otherwise in parts. */
public interface GroupFetch {
  int FEW = 10_000;
  int NARROW_CHARS = 255;

  /**
   * Runs the query of the groups.
   *
   * @param trial whether to fetch at once up to one more than {@link #FEW}, with texts {@linkplain
   *     #clipped clipped}
   */
  void run(boolean trial, Consumer<@Nullable Object[]> sink) throws SQLException;

  static void feed(
      GroupQuery groups, Dialect dialect, Consumer<@Nullable Object[]> sink, GroupFetch fetch)
      throws SQLException {
    GroupQuery.Cut cut = groups.cut();
    if (dialect.streamsOnlyInTransaction()
        && (cut == null ? !groups.grouping().isLarge() : cut.limit() <= FEW)) {
      // Such a database streams only without its parallel workers, so first try for few groups.
      List<@Nullable Object[]> first = new ArrayList<>();
      fetch.run(true, first::add);
      if (first.size() <= FEW && first.stream().noneMatch(GroupFetch::mayBeClipped)) {
        first.forEach(sink);
        return;
      }
    }
    fetch.run(false, sink);
  }

  /** Returns how one run is fetched. Without keys there is just one group. */
  static Fetch of(GroupQuery groups, boolean trial, Driver driver, Call call) {
    GroupQuery.Cut cut = groups.cut();
    return trial || (groups.grouping().values().isEmpty() && groups.grouping().periods().isEmpty())
        ? Fetch.whole(driver, call)
        : Fetch.measured(driver, call, cut == null ? Long.MAX_VALUE : cut.limit(), new RowWidth());
  }

  /** Returns whether a trial must clip a cell, which if it is a text has at most so many chars. */
  static boolean mayBeWide(Storage storage, int chars) {
    return storage == Storage.TEXT && chars > NARROW_CHARS;
  }

  static Sql clipped(Sql text) {
    return Sql.of("LEFT({}, " + (NARROW_CHARS + 1) + ")", text);
  }

  private static boolean mayBeClipped(@Nullable Object[] cells) {
    return Arrays.stream(cells)
        .anyMatch(cell -> cell instanceof String text && text.length() > NARROW_CHARS);
  }
}
