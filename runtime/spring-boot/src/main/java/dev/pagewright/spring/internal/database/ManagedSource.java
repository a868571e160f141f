package dev.pagewright.spring.internal.database;

import java.lang.reflect.Method;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** The data source of a transaction manager. */
final class ManagedSource {
  private ManagedSource() {}

  /** Returns null for a manager without one, as for JTA or MongoDB. */
  static @Nullable DataSource of(PlatformTransactionManager manager) {
    Method getter = ClassUtils.getMethodIfAvailable(manager.getClass(), "getDataSource");
    return getter == null ? null : (DataSource) ReflectionUtils.invokeMethod(getter, manager);
  }

  /** Lays a watched connection ready for a manager whose data source is no bean. */
  static void watch(PlatformTransactionManager manager, DataSource source, Visit visit)
      throws SQLException {
    if (manager instanceof DataSourceTransactionManager
        && !TransactionSynchronizationManager.hasResource(source)) {
      TransactionSynchronizationManager.bindResource(
          source, new ConnectionHolder(WatchedConnection.from(source, source::getConnection)));
      visit.atEnd(() -> TransactionSynchronizationManager.unbindResource(source));
    }
  }
}
