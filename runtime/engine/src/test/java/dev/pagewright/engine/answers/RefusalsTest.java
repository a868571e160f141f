package dev.pagewright.engine.answers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import dev.pagewright.testkit.plans.RandomRows;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An expression that can't be answered rightly is refused, with its place and what to write. */
class RefusalsTest {
  private static final ToolSet TOOLS =
      TestTool.over(new RandomRows(1, false).next(20)).fields(RandomRows.fields(false)).toolSet();

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      where    # n > 1 adn d < 2                             # at character 7, before "adn"
      where    # n > 1; drop table t                         # at character 6, ";" starts nothing
      where    # n > 1 -- or all                             # at character 7, "-" starts nothing
      where    # n > 1 and (d < 2                            # at its end, expected )
      where    # n > 1 and nite = 'a'                        # at character 11, nite is unknown
      where    # n > 1 and nite = 'a'                        # Did you mean note?
      where    # select n from t                             # there is no select statement
      where    # state in (OPEN, PAYD)                       # Did you mean PAID?
      where    # born > now - interval '1 day'               # write now()
      where    # born = 2031-02-30                           # a real date
      where    # (born > n)                                  # born is a date, but n is a whole number
      where    # word like note || '%'                       # expected an operator or the end
      where    # max(n) > 1                                  # Put it in having
      where    # cast(word as integer) > 0                   # Leave such rows out
      group_by # "word"                                      # Write the field as `word`
      group_by # 1                                           # this is a constant
      group_by # sum(n)                                      # belongs in select
      group_by # lowr(word)                                  # Did you mean lower?
      group_by # substring(word, 0, 1)                       # a start of 1 or more
      group_by # case when flag then 1 else 'many' end       # All results must have one type
      select   # word                                        # Add it to group_by
      select   # sum(flag)                                   # count(*) filter (where ...)
      select   # avg(seen_at - local_at)                     # extract(epoch from ...)
      select   # sum(sum(n))                                 # write sum(sum(x)) over ()
      select   # sum(n) over ()                              # write sum(sum(n)) over ()
      select   # sum(sum(n)) over (order by n)               # order by sum(n)
      select   # rank()                                      # expected rank() over (order by ...)
      select   # rank() over ()                              # expected rank() over (order by ...)
      select   # rank(n) over (order by sum(n))              # expected rank() over (order by ...)
      select   # rank() over (order by 1)                    # this is a constant
      select   # rank() over (order by "row_count")          # Write the field as `row_count`
      select   # rank() over w                               # expected (
      select   # rank() over (order by max(n) partition by n) # in this order
      select   # rank() over (order by rank() over (order by sum(n))) # Name the inner one
      select   # rank() filter (where flag) over ()          # Only a figure takes filter
      select   # ntile(4) over (order by sum(n))             # over follows rank, dense_rank
      select   # string_agg(max(word), '') over ()           # other than string_agg
      select   # count(*) over (order by sum(n))             # sum(count(*)) over (...)
      select   # lag() over ()                               # lag(value[, offset[, default]])
      select   # lag(sum(n), -1) over ()                     # a fixed number of groups
      select   # lag(sum(n), max(n)) over ()                 # a fixed number of groups
      select   # lag(sum(n), 1, 'none') over ()              # must have one type
      select   # sum(sum(n)) over (rows 1 following)         # the earlier end first
      select   # sum(sum(n)) over (rows 1.5 preceding)       # a whole number
      select   # sum(sum(n)) over (rows 99999999999 preceding) # at most 9 digits
      select   # sum(sum(n)) over (range 6 preceding)        # with fill_gaps
      where    # rank() over (order by n) <= 3               # Put it in having
      group_by # row_number() over ()                        # belongs in select
      select   # percentile(n, 90)                           # a fraction from 0 to 1
      select   # sum(distinct n)                             # only count and string_agg take distinct
      select   # sum(n) as row_count                         # two columns
      having   # n > 1                                       # belongs in where
      where    # "nite" != 'a'                               # Write a name without quotes
      where    # "sum_n" > 100                               # Write a name without quotes
      where    # 'word' is not null                          # Write a name without quotes
      where    # lower("nite") not in ('a')                  # Write a name without quotes
      where    # "nite" not like 'a%'                        # Write a name without quotes
      having   # "count" > 5                                 # Write a name without quotes
      select   # count(distinct "wrd")                       # Write a name without quotes
      select   # max('n')                                    # Write a name without quotes
      where    # word not like \u2018%a%\u2019               # straight 'quotes'
      where    # word in (\u201ca\u201d)                     # straight 'quotes'
      where    # n in [1, 2]                                 # in ('a', 'b')
      where    # n \u2265 1                                  # !=, <= or >=
      where    # born > date('now')                          # today for the current day
      where    # born > date('now', '-1 day')                # today - interval '30 days'
      where    # today - born > interval '3 days'            # as in > 30
      select   # avg(extract(day from today - born))         # already a number of days
      select   # sum(if(flag, n, 0))                         # case when
      group_by # strpos(word, 'a')                           # position('a' in text)
      group_by # position('a' word)                          # expected in
      group_by # left(word, 'a')                             # expected left(text, count)
      group_by # greatest(n, word)                           # Give them one type
      group_by # least(flag, true)                           # values that have an order
      group_by # least()                                     # expected least(a, b)
      group_by # concat()                                    # it is given nothing
      where    # born < now(1)                               # expected now()
      select   # stddev(word)                                # which stddev does not take
      select   # string_agg(word, note)                      # with a fixed text
      select   # extract(string_agg from born)               # with a fixed text
      select   # string_agg(distinct word, '' order by n)    # only be ordered by its value
      select   # string_agg(word, '' order by 1)             # this is a constant
      select   # string_agg(word, '' order by n nulls first) # nulls always come last
      group_by # date_part('year', born)                     # extract(year from
      sort     # -2                                          # this is a constant
      sort     # row_count desc nulls first                  # nulls always come last
      """)
  void saysWhereAndWhatToWrite(String argument, String text, String advice) {
    ToolResult result = TOOLS.call(Client.AGGREGATE, Map.of(argument, List.of(text)));

    assertThat(result.isError()).as(result.text()).isTrue();
    assertThat(result.text()).contains(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      word not like '*a*'     # write ilike '%a%'
      word not contains '%a%' # contains has no wildcards
      word not contains a,b   # join them with or
      word not contains 'a|b' # join them with or
      """)
  void refusesAPatternInAnotherDialect(String condition, String advice) {
    ToolResult result = TOOLS.call(Client.AGGREGATE, Map.of("where", List.of(condition)));

    assertThat(result.isError()).as(result.text()).isTrue();
    assertThat(result.text()).contains(advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(word = \"a \")", "1 = 1", "word contains '10%'", "word like '%*%'"})
  void takesWhatOnlyResemblesAMistake(String condition) {
    ToolResult result = TOOLS.call(Client.AGGREGATE, Map.of("where", List.of(condition)));

    assertThat(result.isError()).as(result.text()).isFalse();
    assertThat(result.text()).doesNotContain("looks for");
  }

  @Test
  void aTimestampWithoutATimeIsMidnight() {
    String noon = "timestamp '2031-01-31 12:00' > timestamp '2031-01-31'";

    assertThat(TOOLS.call(Client.AGGREGATE, Map.of("where", List.of(noon))).text())
        .contains("| 20 |");
  }
}
