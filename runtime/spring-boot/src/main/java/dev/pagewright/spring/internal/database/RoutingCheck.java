package dev.pagewright.spring.internal.database;

import dev.pagewright.runtime.internal.SetupException;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Fails the start where a call might read another database than the application's own would. */
final class RoutingCheck {
  private RoutingCheck() {}

  static void requireClear(DataSource source, List<MethodWatch> methods) {
    Route route = Route.of(source);
    if (route.hasReadOnlyTarget() || !route.leadsToTheSameData(routeWhenReadOnly(source))) {
      throw unclear("it sends a read-only transaction, as a call's is, to another one");
    }
    for (MethodWatch method : methods) {
      if (route.isChosenUnseen() && !method.takesOneConnection()) {
        throw unclear(
            "it does not tell which it chooses, and " + method + " may choose several in turn");
      }
      if (route.isChosen() && method.returnsQuery() && method.missesAdvice()) {
        throw unclear(
            "the query that "
                + method
                + " returns would run outside the advice on that scoped or frozen bean");
      }
    }
  }

  private static Route routeWhenReadOnly(DataSource source) {
    boolean before = TransactionSynchronizationManager.isCurrentTransactionReadOnly();
    TransactionSynchronizationManager.setCurrentTransactionReadOnly(true);
    try {
      return Route.of(source);
    } finally {
      TransactionSynchronizationManager.setCurrentTransactionReadOnly(before);
    }
  }

  private static SetupException unclear(String reason) {
    return new SetupException(
        "The application's DataSource has several databases, and a tool might read the wrong one: "
            + reason
            + ". Add one of these properties:\n\n"
            + "    pagewright.transaction=none\n\n"
            + "calls each method as the application does, without a transaction around it.\n\n"
            + "    pagewright.transaction=call\n\n"
            + "keeps a call in one read-only transaction, on the database that it first reads.");
  }
}
