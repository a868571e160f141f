package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Link;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RelationsTest {
  private final Client shop = new Client(Shop.server());

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          invoices;  customer.name=Alder;                                         [1, 2]
          invoices;  Customer.Country.Name = 'Germany';                           [1, 2, 3]
          invoices;  customer is null;                                            [4, 5]
          invoices;  customer.tags = 'b';                                         [1, 2]
          invoices;  customer.parent.name = 'Alder';                              [3]
          invoices;  amount > avg(customer.invoices.amount);                      [2]
          invoices;  count(customer.payments) = 0;                                [3, 4, 5]
          invoices;  any(customer.invoices.id != id);                             [1, 2]
          invoices;  unpaid;                                                      [2, 3]
          invoices;  amount > (select avg(amount) from invoices where status = OPEN); [3, 4, 5]
          invoices;  customer_id in (select id from customers where credit > 100); [3]
          invoices;  customer_id not in (select id from customers);               [4]
          invoices;  customer_id = (select customer_id from invoices group by customer_id order by count(*) desc limit 1); [1, 2]
          invoices;  amount = (select amount from invoices order by amount desc limit 1); [5]
          invoices;  customer_id in (select id from customers where id > 7);      []
          customers; id not in (select customer_id from invoices);                []
          customers; name=(select min(name) from customers);                      [1]
          customers; invoices.status = PAID;                                      [1]
          customers; invoices.status = PAID and invoices.amount = 20;             []
          customers; any(invoices.status = PAID) and any(invoices.amount = 20);   [1]
          customers; not any(invoices.status = OPEN);                             [3]
          customers; invoices is null;                                            [3]
          customers; count(invoices) >= 2;                                        [1]
          customers; count(invoices) filter (where invoices.status != PAID) = 1;  [1, 2]
          customers; sum(invoices.amount) is null;                                [3]
          customers; sum(invoices.amount * credit) > 5000;                        [2]
          customers; count(tags) = 2;                                             [1]
          customers; invoices.revenue = 30 and any(invoices.unpaid);              [1, 2]
          """)
  void aConditionReachesOtherTools(String tool, String condition, String ids) {
    assertThat(Client.ids(shop.inJson(tool, "`where`:[`" + condition + "`]"))).hasToString(ids);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          invoices;  customer.country.name; sum(amount);                           Germany 3 60, null 2 90
          invoices;  ;                      sum(customer.credit);                  5 300
          invoices;  status;                sum(customer.credit);                  OPEN 2 300, PAID 2 100, VOID 1 null
          invoices;  ;                      sum(customer.country.people);          5 80
          invoices;  ;                      sum(amount * customer.credit);         5 9000
          invoices;  ;                      count(customer);                       5 2
          invoices;  ;                      sum(customer.payments.cents);          5 7
          invoices;  ;                      sum(count(customer.payments));         5 3
          invoices;  ;                      revenue;                               5 110
          invoices;  unpaid;                revenue;                               false 3 60, true 2 50
          customers; ;                      sum(invoices.amount),sum(payments.cents); 3 60 7
          customers; ;                      median(invoices.amount),median(payments.cents),sum(credit); 3 20 2 700
          customers; country_code;          avg(invoices.amount),count(invoices);  DE 2 20 3, FR 1 null 0
          customers; invoices.status;       sum(credit),sum(payments.cents);       OPEN 2 300 7, PAID 1 100 7, null 1 400 null
          customers; count(invoices);       max(name);                             0 1 Cedar, 1 1 Birch, 2 1 Alder
          customers; ;                      avg(count(invoices));                  3 1
          customers; ;                      invoices.revenue;                      3 60
          """)
  void aFigureTakesEachRowOnce(String tool, String key, String figures, String groups) {
    JsonNode answer =
        shop.inJson(
            tool + "_aggregate",
            "`select`:`" + figures + "`" + (key == null ? "" : ",`group_by`:`" + key + "`"));
    List<String> expected = List.of(groups.split(", "));

    assertThat(answer.get("items").valueStream().map(RelationsTest::cellsOf))
        .containsExactlyElementsOf(
            expected.stream().map(group -> group.replaceAll(" null", "")).toList());
  }

  private static String cellsOf(JsonNode group) {
    return group
        .valueStream()
        .map(cell -> cell.isNull() ? "null" : cell.asString())
        .collect(joining(" "));
  }

  @Test
  void whereAJoinWouldGiveAnotherFigureTheAnswerSaysHowToWriteThat() {
    String warning =
        shop.inJson("invoices_aggregate", "`sum`:`customer.credit`")
            .get("warnings")
            .get(0)
            .asString();
    String other = warning.replaceFirst(".* write (.*)\\.", "$1");

    assertThat(warning).contains("each row of customers once");
    assertThat(
            cellsOf(
                shop.inJson("invoices_aggregate", "`select`:[`" + other + "`]")
                    .get("items")
                    .get(0)))
        .isEqualTo("5 400");
    assertThat(
            shop.inJson("invoices_aggregate", "`sum`:`customer.credit`,`group_by`:`id`")
                .has("warnings"))
        .isFalse();
  }

  @Test
  void conditionsOnAListChooseTheElementsOfItsFigures() {
    assertThat(
            cellsOf(
                shop.inJson(
                        "customers_aggregate",
                        "`where`:[`invoices.status = OPEN`],`sum`:`invoices.amount,payments.cents`")
                    .get("items")
                    .get(0)))
        .isEqualTo("2 50 7");
  }

  @Test
  void aPageShowsRelatedFieldsAndExpressions() {
    String asked =
        "`fields`:[`id`,`customer.name`,`amount * 2 as twice`,`customer.country.name`,`customer.tags`],`sort`:[`-customer.credit`,`-twice`],`limit`:2";

    assertThat(shop.inJson("invoices", asked).get("items"))
        .hasToString(
            Client.json(
                "[{`id`:3,`customer`:{`name`:`Birch`,`country`:{`name`:`Germany`}},`twice`:60},{`id`:2,`customer`:{`name`:`Alder`,`country`:{`name`:`Germany`},`tags`:[`a`,`b`]},`twice`:40}]"));
    assertThat(shop.text("invoices", asked))
        .contains(
            "| id | customer.name | customer.country.name | customer.tags | twice |",
            "| 3 | Birch | Germany |  | 60 |");
  }

  @Test
  void aRelatedListIsAnArrayAndAnAbsentRowIsLeftOut() {
    assertThat(
            shop.inJson(
                    "customers",
                    "`fields`:`name,invoices.amount,parent.name,count(payments)`,`offset`:1")
                .get("items"))
        .hasToString(
            Client.json(
                "[{`name`:`Birch`,`invoices`:[{`amount`:30}],`parent`:{`name`:`Alder`},`count(payments)`:0},{`name`:`Cedar`,`invoices`:[],`parent`:{`name`:`Alder`},`count(payments)`:0}]"));
    assertThat(
            shop.text(
                "invoices_export",
                "`fields`:`id,customer.country`,`where`:[`id in (3, 4)`],`sort`:`-amount`"))
        .contains(
            Client.json(
                "[{`id`:4},{`id`:3,`customer`:{`country`:{`code`:`DE`,`name`:`Germany`,`people`:80}}}]"));
  }

  @Test
  void aRelationIsInNoAnswerThatDoesNotNameIt() {
    TestTool unread =
        Shop.asCustomers(
            TestTool.binding(
                arguments -> {
                  throw new AssertionError("read");
                }));

    assertThat(
            new Client(Shop.server(Shop.invoices(), unread))
                .text("invoices", "`where`:[`amount > 0`]"))
        .doesNotContain("Alder");
  }

  @Test
  void pagesWithRelatedFieldsContinue() {
    JsonNode first = shop.inJson("invoices", "`fields`:`id,customer.name`,`limit`:3");

    assertThat(first.get("next_offset").asInt()).isEqualTo(3);
    assertThat(
            shop.inJson("invoices", "`fields`:`id,customer.name`,`offset`:3")
                .get("has_more")
                .asBoolean())
        .isFalse();
    assertThat(shop.text("invoices", "`sort`:`customer.name`,`limit`:1"))
        .contains("More rows tie with the last one shown on customer.name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          invoices;  where;  customer.nmae = 'x';                  Did you mean customer.name?
          invoices;  fields; customer.country.nam;                 Did you mean customer.country.name?
          invoices;  where;  custmer is null;                      Did you mean customer?
          invoices;  where;  customer.country_code = 'de';         write 'DE', as the rows do
          invoices;  where;  customer.country.name != 'germany';   compares customer.country.name with
          customers; where;  parent.parent.parent.parent.parent.parent.parent.parent.parent.id = 1; at most 8 relations
          customers; where;  invoices.status != PAID;              can mean two things
          customers; where;  invoices.amount > sum(invoices.customer.payments.cents); can mean two things
          customers; sort;   invoices.amount;                      invoices is a list
          invoices;  fields; amount * 2 as amount;                 already
          invoices;  fields; sum(amount);                          only an aggregate
          invoices;  where;  revenue > 5;                          in the term revenue
          invoices;  where;  select * from invoices join customers on 1; customer.name for customers
          invoices;  where;  id in (select i.id from invoices join customers); customer.name for customers
          customers; where;  exists (select 1 from invoices);      any(invoices.customer_id = ...)
          invoices;  where;  id in (select id from custmers);      Did you mean customers?
          invoices;  where;  id in (select id from customers where credit > amount); only the fields of its own tool
          invoices;  where;  id in (select name from customers);   the subquery gives text
          invoices;  where;  id = (select id from customers);      gives more than one row
          invoices;  where;  id = (select id from customers limit 1); limit needs an order by
          invoices;  where;  id in (select id from invoices where id in (select id from invoices where id in (select id from invoices where id in (select id from invoices)))); 3 deep
          """)
  void aFaultNamesItsCause(String tool, String argument, String text, String message) {
    assertThat(shop.error(tool, "`" + argument + "`:[`" + text + "`]")).contains(message);
  }

  @Test
  void aRelationToOneRowThatFindsTwoIsAnErrorOnlyWhereItIsMet() {
    List<Map<String, Object>> rows = new ArrayList<>(Shop.CUSTOMERS);
    rows.add(row("id", 4L, "name", "Twin", "parent_id", 2L));
    rows.add(row("id", 5L, "name", "Other", "parent_id", 3L));
    TestTool invoices =
        Shop.invoices()
            .define(
                tool ->
                    tool.relation(
                        new Link(
                            "child",
                            "customers",
                            List.of("customer_id"),
                            List.of("parent_id"),
                            true)));
    Client client = new Client(Shop.server(invoices, Shop.customers(rows)));

    assertThat(client.error("invoices", "`fields`:`child.name`"))
        .contains("child is to one row, but customers has several");
    assertThat(client.text("invoices", "`fields`:`child.name`,`where`:[`id = 3`]"))
        .contains("Twin");
  }

  @Test
  void rowsOfTwoToolsAreExactOnlyInASnapshot() {
    String asked = "`group_by`:`customer.name`";
    Client held =
        new Client(
            Shop.server()
                .around(
                    (context, call) -> {
                      context.declareSnapshot();
                      return call.proceed();
                    }));

    assertThat(shop.text("invoices_aggregate", asked))
        .contains("Covers every row")
        .doesNotContain("Exact");
    assertThat(held.text("invoices_aggregate", asked)).contains("Exact over all 5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          custmers;  customer_id; Did you mean customers?
          customers; customer;    invoices has no field customer
          countries; customer_id; customer_id is a whole number, and code is text
          """)
  void aRelationThatCanNeverWorkFailsTheStart(String tool, String from, String message) {
    TestTool invoices =
        Shop.invoices().define(definition -> definition.relation(Shop.toOne("other", tool, from)));

    assertThatThrownBy(() -> Shop.server(invoices, Shop.customers()).build())
        .hasMessageContaining("The relation other of invoices")
        .hasMessageContaining(message);
  }

  @Test
  void soDoesATermWithAFault() {
    TestTool invoices = Shop.invoices().define(tool -> tool.term("a", "b + 1").term("b", "a"));

    assertThatThrownBy(() -> Shop.server(invoices, Shop.customers()).build())
        .hasMessageContaining("is defined by itself");
  }

  @Test
  void aToolWithoutInstantsTakesATimeZoneForThoseOfARelatedOne() {
    TestTool visits =
        TestTool.over(List.of(row("id", 1L, "at", Instant.parse("2031-01-01T23:30:00Z"))))
            .named("visits")
            .fields(Field.of("id", FieldType.INTEGER), Field.of("at", FieldType.INSTANT))
            .define(tool -> tool.key("id", "id"));
    TestTool invoices =
        Shop.invoices().define(tool -> tool.relation(Shop.toOne("visit", "visits", "id")));
    Client client = new Client(Shop.server(invoices, Shop.customers()).tools(visits.toolSet()));
    String nextDay = "`where`:[`visit.at = 2031-01-02`],`time_zone`:";

    assertThat(Client.ids(client.inJson("invoices", nextDay + "`Asia/Tokyo`"))).hasToString("[1]");
    assertThat(Client.ids(client.inJson("invoices", nextDay + "`UTC`"))).isEmpty();
  }

  @Test
  void aTieAtASubquerysLimitIsToldAsItsOwn() {
    String asked =
        "`where`:[`customer_id = (select id from customers order by country_code limit 1)`]";

    assertThat(shop.inJson("invoices", asked).get("warnings").toString())
        .contains("In a subquery, more rows tie on country_code");
  }

  @Test
  void nullsFirstIsRefusedWithASortThatWorks() {
    String nullsFirst = "-case when customer_id is null then 1 else 0 end";

    assertThat(shop.error("invoices", "`sort`:[`customer_id nulls first`]"))
        .contains(nullsFirst.replace("customer_id", "x"));
    assertThat(Client.ids(shop.inJson("invoices", "`sort`:[`" + nullsFirst + "`,`customer_id`]")))
        .hasToString("[5, 1, 2, 3, 4]");
  }
}
