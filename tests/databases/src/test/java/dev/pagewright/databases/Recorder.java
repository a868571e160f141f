package dev.pagewright.databases;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;

/**
 * Stands in front of a real database, to note each statement and perhaps to give it another name.
 */
final class Recorder {
  private static final Set<Class<?>> WRAPPED =
      Set.of(
          Connection.class,
          DatabaseMetaData.class,
          PreparedStatement.class,
          ResultSet.class,
          ResultSetMetaData.class);

  final List<String> statements = new ArrayList<>();
  final List<Integer> fetchSizes = new ArrayList<>();

  /** What a method returns in the driver's place, by its name and any arguments in brackets. */
  final Map<String, Object> answers = new HashMap<>();

  private final DataSource pool;

  Recorder(DataSource pool, String product) {
    this.pool = pool;
    if (product != null) {
      answers.put("getDatabaseProductName", product);
    }
  }

  DataSource dataSource() {
    return (DataSource) wrap(DataSource.class, pool);
  }

  private Object wrap(Class<?> type, Object target) {
    return Proxy.newProxyInstance(
        getClass().getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          if (method.getName().equals("prepareStatement")) {
            statements.add((String) arguments[0]);
          } else if (method.getName().equals("setFetchSize")) {
            fetchSizes.add((Integer) arguments[0]);
          }
          String asked = method.getName() + (arguments == null ? "" : Arrays.toString(arguments));
          if (answers.containsKey(asked)) {
            return answers.get(asked);
          }
          try {
            Object result = method.invoke(target, arguments);
            Class<?> returned = method.getReturnType();
            return WRAPPED.contains(returned) ? wrap(returned, result) : result;
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        });
  }
}
