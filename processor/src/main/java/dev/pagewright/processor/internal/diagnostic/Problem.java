package dev.pagewright.processor.internal.diagnostic;

import java.util.Locale;

/** Every message of the processor. docs/diagnostics.md explains each tag. */
public enum Problem {
  UNCALLABLE_METHOD("Inaccessible", "Generated code can't call %s(), as %s."),
  KOTLIN_ONLY_FUNCTION(
      "Inaccessible",
      "Generated code can't call %s(), as Java does not see that Kotlin function. If it takes or"
          + " returns a value class, or has a name that Java can't spell, give it a @JvmName. Else"
          + " annotate a plain function that calls it."),
  UNSEEN_KOTLIN_FUNCTION(
      Severity.WARNING,
      "UnseenFunction",
      "Java can't call %s(), and Kotlin before 2.4 does not tell which annotations it has. If one is"
          + " @PaginatedTool, it has not become a tool: give it a @JvmName, or annotate a plain"
          + " function that calls it."),
  INACCESSIBLE_TYPE(
      "Inaccessible",
      "Generated code in this package can't see %s. Make it public, or move it to this package and"
          + " don't make it private."),
  UNRESOLVED_TYPE(
      "UnresolvedType",
      "%s needs %s, which does not exist. Check the imports, the class path, and that the processor"
          + " which generates it runs."),
  OLD_RELEASE(
      "UnsupportedRelease",
      "Pagewright needs Java 17 or later, and this module is compiled for %s. Set maven.compiler.release to 17 or later."),
  FAILURE(
      "Failure",
      "Pagewright failed on %s: %s. Unless that points to your build, it is a bug in Pagewright:"
          + " please report it with this declaration. A wrapper with simpler types may avoid it."),
  NAME_TAKEN(
      "NameTaken", "%s can't be generated, as a class of that name exists. Rename that class."),
  SERVER_NOT_CONSTRUCTIBLE(
      "InvalidServer",
      "The generated main can't construct %s. Make it a concrete top-level or static class without"
          + " type parameters, with a constructor that takes no arguments and is not private. Or"
          + " write a main that calls PagewrightServer.builder(name).tools(...).run(args)."),
  SERVER_WITHOUT_TOOLS(
      "InvalidServer",
      "%s has nothing to serve. Add a @PaginatedTool method, or implement ServerSetup to add the"
          + " tools of other repositories."),

  NO_PAGED_FIND_ALL(
      "InvalidRepository",
      "@PaginatedTool on a type stands for the paged findAll of a Spring Data or Jakarta Data"
          + " repository, and %s has none. Extend one that has it, such as JpaRepository or"
          + " BasicRepository, or put the annotation on a method."),
  UNGUARDED_FIND_ALL(
      "InvalidRepository",
      "%s has %s that %s lacks, so the tool could show rows that are kept from callers. Redeclare"
          + " %3$s with the same, or move @PaginatedTool to the method that you mean."),
  BYPASSED_GUARD(
      Severity.DOUBT,
      "BypassedGuard",
      "%s() %s, so it can get round the guard of %s. Put %4$s on %1$s() too. If its callers need"
          + " not pass that guard,"),
  BYPASSED_CONDITION(
      Severity.DOUBT,
      "BypassedGuard",
      "%s() %s, so it could give rows that %s leaves out. Annotate that method instead. If %1$s()"
          + " has the same condition, or needs none,"),
  WRITING_METHOD(
      "WritingMethod",
      "%s() writes: %s. Tools tell clients that they only read, and one call may run a method many"
          + " times. Name a method that only reads."),
  WRITING_NAME(
      Severity.DOUBT,
      "WritingMethod",
      "%s() seems to write: %s. Tools tell clients that they only read, and one call may run a"
          + " method many times. If it does only read,"),
  INVALID_TOOL_NAME(
      "InvalidName",
      "\"%s\" can't be a tool's name. Set name to at most 54 ASCII letters, digits, _ and -,"
          + " starting with a letter."),
  INVALID_FILTER_NAME(
      "InvalidName",
      "\"%s\" can't be a filter's name. Give it one of 1 to 64 characters, without spaces or =,"
          + " with @Arg(name = ...)."),
  UNPORTABLE_FILTER_NAME(
      Severity.WARNING,
      "UnportableName",
      "Some model APIs, such as Anthropic's, refuse a tool with an argument named \"%s\". Give the"
          + " filter a name of ASCII letters, digits, _, . and - with @Arg(name = ...)."),
  INVALID_FIELD_NAME(
      "InvalidName",
      "The field \"%s\" has a dot in its name, which callers would read as a path. Rename it, or"
          + " add \"%s\" to the hiddenFields of %s."),
  DUPLICATE_TOOL("DuplicateName", "The tool name %s is taken by %s. Set another name."),
  DUPLICATE_FILTER(
      "DuplicateName", "Two filters of %s() are named %s. Rename one with @Arg(name = ...)."),
  DUPLICATE_FIELD("DuplicateName", "Two fields of %s are named %s. Rename one with @JsonProperty."),
  RESERVED_NAME(
      "ReservedName", "%s is a built-in argument of %s. Rename the filter with @Arg(name = ...)."),
  DISPLACED_ARGUMENT(
      Severity.WARNING,
      "ReservedName",
      "This filter takes the place of the built-in argument %s of %s. To have both, rename it with"
          + " @Arg(name = ...)."),
  MISSING_PARAMETER_NAME(
      "MissingParameterName",
      "A parameter of %s() is called %s, which tells a model nothing. Give it a real name, use"
          + " @Arg(name = ...), or compile its class with -parameters."),

  NOT_POSITIVE("InvalidAttribute", "%s must be at least 1, but is %s."),
  DEFAULT_ABOVE_MAXIMUM(
      "InvalidAttribute", "defaultLimit (%s) is above maxLimit (%s). Lower it, or raise maxLimit."),
  INVALID_FIRST_PAGE("InvalidAttribute", "The first page is number 0 or 1, not %s."),
  INVALID_SCOPE(
      "InvalidAttribute",
      "\"%s\" is not an OAuth scope. Give each scope as a string of its own, without spaces, quotes"
          + " or backslashes."),
  DESCRIBES_NO_FIELD(
      "InvalidAttribute",
      "@Describe must name a field or a filter, and only a field takes a type."),
  MARKDOWN_WHEN_STRUCTURED(
      "InvalidAttribute", "A structured tool has no Markdown form. Remove %s or structured."),
  INVALID_ITEM_FORMAT(
      "InvalidAttribute", "itemFormat %s. Write a field as {name}, and a brace itself twice."),

  UNSUPPORTED_RETURN(
      "UnsupportedReturn",
      "%s() returns %s, in which Pagewright can't find the rows. It reads a List, a Stream, an"
          + " OffsetPage or a CursorPage, so %s"),
  UNKNOWN_ROW_TYPE(
      "UnsupportedReturn",
      "%s() returns %s, whose rows have no known type. Name the type of the rows; for a generic"
          + " repository, redeclare and annotate the method where the type is known."),
  WRONG_RETURN("WrongReturn", "%s() pages by %s, so it must return %s, not %s."),
  MISSING_LIMIT(
      "MissingLimit",
      "%s() takes %s but no limit. Add an int parameter named limit, or mark one with @PageLimit."),
  MISSING_POSITION(
      "MissingPosition",
      "%s() takes a limit but no position, so rows after the first page can't be reached. Add a"
          + " parameter named offset or cursor, or mark one with @PageOffset, @PageNumber,"
          + " @PageCursor or @PageAfter."),
  PAGE_WITHOUT_POSITION(
      "MissingPosition",
      "%s() returns %s, which is one page, but has no parameter that says which. Add %s."),
  UNMARKED_PAGING(
      "UnmarkedPaging",
      "%s() seems to page by itself, so one page would pass for the whole result. Say what each"
          + " parameter is: %s. Mark a true filter with @Arg."),
  UNMARKED_PAGING_PROPERTY(
      "UnmarkedPaging",
      "%s() seems to page by the property %s, so one page would pass for the whole result. Mark a"
          + " true filter with @Arg. Else annotate a wrapper that takes the position and the limit"
          + " as parameters of their own, or, if the object holds nothing but paging, %s"),
  SUSPECTED_PAGING(
      Severity.DOUBT,
      "SuspectedPaging",
      "%s() seems to page by %s, so one page would pass for the whole result. Annotate a method"
          + " that takes the position and the limit as marked parameters, such as (@PageOffset int"
          + " offset, @PageLimit int size), or with @PageNumber, @PageAfter or @PageCursor. Mark a"
          + " true filter with @Arg. If it does return every row,"),
  SUSPECTED_PAGE(
      Severity.DOUBT,
      "SuspectedPaging",
      "%s() returns %s, which has %s and so seems to be one page. It would pass for the whole"
          + " result. Annotate a wrapper that takes a position and a limit, such as (int offset, int"
          + " limit), and returns OffsetPage.of(rows, total); streamWith needs every row. If it"
          + " does hold every row,"),
  NULLABLE_KEY(
      Severity.DOUBT,
      "NullableKey",
      "%s() pages by \"%s\", but %s may be null, and a query for the rows after a key skips those"
          + " that have none. Page by fields that are never null, or by offset. If its column"
          + " refuses null, say so with @Column(nullable = false). If no row of this query has a"
          + " null there,"),
  POST_FILTER_ON_PAGES(
      "PostFilter",
      "%s() pages, and %s drops rows after each page is cut, so a short page would pass for the"
          + " last. Put the condition in the query, or annotate a method that returns every row."),
  POST_FILTER_WITH_COUNT(
      "PostFilter",
      "%s() would count the rows that %s hides from the result of %s(). Remove countWith, or put"
          + " the condition in both queries."),
  UNFIT_SOURCE("UnfitSource", "%s() returns %s, so %s."),
  CACHED_METHOD(
      Severity.DOUBT,
      "CachedMethod",
      "%s() is cached by %s, so a stale figure would pass for an exact one, and one scan could mix"
          + " pages of different ages. Let the tool call a method that is not cached. If the rows"
          + " never change,"),
  CONFLICTING_PAGING(
      "ConflictingPaging", "%s() takes both %s and %s, which do the same job. Keep one."),
  CONFLICTING_ROLES("ConflictingPaging", "%s is marked for two roles. Keep one annotation."),
  WRONG_PAGING_TYPE(
      "WrongPagingType",
      "%s is %s, so its type must be %s, not %s. A filter of this name needs @Arg(name = ...)."),
  WRONG_KEY_TYPE(
      "WrongPagingType",
      "%s receives the field %s, or null for the first page, so its type must be %s, not %s."),

  UNSUPPORTED_FILTER(
      "UnsupportedFilter",
      "%s has the type %s, which a caller can't send. Filters are strings, booleans, numbers, enums,"
          + " UUIDs, dates and times, lists or sets of these, and records or beans of all those."
          + " %s"),
  CHOSEN_BY_CALLER(
      Severity.DOUBT,
      "ChosenByCaller",
      "Callers would fill in %s, though %s. To supply it, %s If callers may choose it,"),
  UNSUPPORTED_PROPERTY(
      "UnsupportedFilter",
      "%s has the type %s, which a caller can't send. Leave it as its class sets it with hiddenFilters = %s, or choose the properties that are filters with filters. %s"),
  UNKNOWN_FILTER("UnknownFilter", "%s names \"%s\", but %s() has no such filter.%s"),
  HIDDEN_IDENTITY(
      Severity.DOUBT,
      "ChosenByCaller",
      "hiddenFilters makes %s null, though %s, and null may stand for everyone. Annotate a wrapper that takes a ToolContext, and sets the value from that. If null is right,"),
  HIDDEN_PRIMITIVE(
      "OptionalPrimitive",
      "hiddenFilters names %s, but %s can't be null. Annotate a wrapper that sets it."),
  ARG_ON_FLATTENED(
      "UnsupportedFilter",
      "%s is flattened into one filter a property. Put @Arg on those instead."),
  OPTIONAL_PRIMITIVE(
      "OptionalPrimitive",
      "%s is optional, but %s can't be null. Use %s, or give it @Arg(defaultValue = ...)."),
  INVALID_DEFAULT("InvalidDefault", "The default \"%s\" of %s %s"),
  INVALID_CONSTRAINT("InvalidConstraint", "@%s on %s can't be enforced: %s."),
  UNENFORCED_CONSTRAINT(
      Severity.WARNING,
      "UnenforcedConstraint",
      "@%s on %s is not enforced by the generated tools. Check the value in the method and throw a"
          + " ToolException."),

  UNKNOWN_SIBLING("UnknownMethod", "%s names %s(), which %s does not have.%s"),
  SIBLING_MISMATCH("SiblingMismatch", "%s names %s(), which %s."),

  SIBLING_MAY_DIFFER(
      Severity.DOUBT,
      "SiblingMismatch",
      "%s names %s(), which may read other rows than %s(): %s. If the rows are the same,"),
  UNKNOWN_FIELD("UnknownField", "%s names \"%s\", but %s has no field \"%s\".%s"),
  FIELD_NOT_EXPOSED(
      "FieldNotExposed",
      "%s names \"%s\", which the tool does not expose. Name it in fields, or leave it out here."),
  FIELD_HIDDEN_BY_APPLICATION(
      "FieldNotExposed",
      "fields names \"%s\", which the application hides or has no getter for. Leave it out, or"
          + " return a row type that shows it."),
  UNFIT_FIELD("UnfitField", "%s names \"%s\", which %s."),
  NO_FIELDS(
      "NoFields",
      "%s exposes no field of %s. Give the row getters, or check fields and hiddenFields."),
  SECRET_FIELD(
      "SecretField",
      "The field \"%s\" looks like a secret. To keep it from %s, add hiddenFields = \"%s\"; to"
          + " show it, name it in fields, as in fields = {\"*\", \"%1$s\"}."),
  UNKNOWN_MASKING(
      "UnknownMasking",
      "The field \"%s\" has %s, which seems to hide or mask it, and Pagewright can't apply that. To"
          + " keep it from %s, add hiddenFields = \"%s\"; to show it as its getter gives it, name it"
          + " in fields, as in fields = {\"*\", \"%1$s\"}."),
  ENTITY_WRITTEN_WHOLE(
      "UnsupportedField",
      "The field \"%s\" holds another entity, of which Jackson would write more than the id. To keep"
          + " it from %s, add hiddenFields = \"%s\"; to show all of it, write fields = {\"*\","
          + " \"%1$s.*\"}."),
  ENTITY_WITHOUT_ID(
      "FieldNotExposed",
      "fields names \"%s\", which stands for the id of another entity, and that has none to show."
          + " Name each field that callers need by its path, or all of them as \"%1$s.*\"."),
  ONLY_ID(
      Severity.NOTE,
      "OmittedField",
      "%s shows only the id of \"%s\", which is another entity. To show more, name each field in"
          + " fields by its path, or all of them as \"%2$s.*\". To show just the id on purpose, name"
          + " \"%3$s\"."),
  COARSE_DATE(
      "CoarseDate",
      "The field \"%s\" has the @JsonFormat pattern \"%s\", which leaves out a part of its date,"
          + " and %s would show all of it. Add hiddenFields = \"%1$s\", or return a row type that"
          + " holds that part; to show the whole date, write fields = {\"*\", \"%1$s\"}."),
  UNSUPPORTED_MASKING(
      "UnsupportedMasking",
      "The field \"%s\" is masked by %s, which Pagewright can't honour. Add \"%s\" to the"
          + " hiddenFields of %s, or return a row type that holds the masked value.%s"),
  UNPRUNABLE_FIELD(
      "UnsupportedMasking",
      "The field \"%s\" is written whole by Jackson, so %s can't pick fields inside it. Show or hide"
          + " all of it, or put @JsonIgnore on what should stay hidden."),
  UNSUPPORTED_FIELD(
      "UnsupportedField",
      "The field \"%s\" can't be written: %s. Change that, or add \"%s\" to the hiddenFields of %s.%s"),
  LIBRARY_VALUE(
      Severity.DOUBT,
      "LibraryValue",
      "%s is a %s, which would be written getter by getter, not as the value that it stands for."
          + " Hide it, or %s If its getters do give the value,"),
  MAP_ROWS(
      Severity.NOTE,
      "MapRows",
      "The rows of %s are maps, whose keys can't be compared, grouped or summed."
          + " hiddenFields drops keys. To give the rows fields, %s"),
  AMBIGUOUS_CONVERSION(
      "InvalidConversion", "%s and %s both fit %s. Remove one, or make it private."),
  UNUSABLE_CONVERSION("InvalidConversion", "%s can't be used, as %s."),
  MISSING_DESCRIPTION(
      Severity.NOTE,
      "MissingDescription",
      "%s has no description, so a model can choose it only by its name. Write Javadoc, or set description."),
  OMITTED_ACCESSORS(
      Severity.WARNING,
      "OmittedField",
      "%s leaves out %s.%s To leave them out on purpose, name them in hiddenFields."),
  OMITTED_FIELDS(
      Severity.NOTE,
      "OmittedField",
      "%s leaves out %s.%s To leave them out on purpose, name them in hiddenFields."),
  ROW_CYCLE(
      "RowCycle",
      "The rows of %s never end: %s. Break each cycle with hiddenFields = %s, or show only what has no fault with fields = %s."),
  ROW_TOO_LARGE(
      "RowTooLarge",
      "The rows of %s have more than %s. List the ones that callers need in fields."),

  WITHOUT_TOOL(
      "InvalidRelation",
      "@%s has no effect, as %s has no @PaginatedTool. Move it beside that of its tool."),
  INVALID_LINK_NAME(
      "InvalidName",
      "\"%s\" can't be the name of a %s, which callers write in expressions. Use ASCII letters, digits and _, as in name = \"%s\"."),
  LINK_NAME_TAKEN("DuplicateName", "%s has a %s named %s already. Give this %s another name."),
  MISSPELT_TOOL(
      Severity.DOUBT,
      "UnknownTool",
      "No tool named %s is compiled here. Did you mean tool = \"%s\"? If it comes from another module,"),
  RELATION_WITHOUT_KEY(
      "InvalidRelation",
      "The relation %s has no %s, and %s has no key to stand in for it. Name the fields that are matched with %2$s = \"...\", or give that tool a key."),
  RELATION_OF_OTHER_LENGTH(
      "InvalidRelation",
      "The relation %s matches %s with %s of %s. Name as many fields in from as in to, in the same order."),
  RELATION_OF_OTHER_TYPE(
      "InvalidRelation",
      "The relation %s matches %s, which is %s, with %s of %s, which is %s. Name fields of one type in from and to."),
  TARGET_WITH_REQUIRED_FILTER(
      "InvalidRelation",
      "The relation %s can't read %s, which requires the filter %s. Make that @Nullable, or relate to a tool that needs no filter."),
  INVALID_TERM("InvalidTerm", "The term %s has a fault: %s"),
  TARGET_WITHOUT_SCANS(
      "InvalidRelation",
      "The relation %s can't read %s, which never reads every row. Remove aggregate = false or export = false from that tool."),

  SORT_NOT_CARRIED(
      "InvalidSort",
      "%s() has no parameter that receives the sort. Add a SortOrder, or Spring Data's Sort or"
          + " Pageable, or Jakarta Data's Order."),
  SORT_WITH_KEYSET(
      "InvalidSort",
      "sortable can't go with @PageAfter, whose key fixes the order. Remove it, or page by offset."),
  SORT_WITHOUT_SCANS(
      "InvalidSort",
      "%s() %s, so only the server could sort, and with aggregate = false and export = false it"
          + " never reads every row. Have the method give the order, turn one of these on, or"
          + " remove %s."),
  FIXED_ORDER(
      Severity.NOTE,
      "FixedOrder",
      "%s() has an order of its own, %s, so the server reads every row to give another. Without"
          + " that order the database sorts, and defaultSort can stand in for it."),
  UNKNOWN_KEY_COLUMN(
      Severity.DOUBT,
      "UnknownColumn",
      "%s() is a native query in which Pagewright can't tell the column of its key \"%s\", so pages"
          + " could repeat or lose rows. Add the column to the select list, followed by: as %s. If"
          + " the rows come in a stable order without it,"),
  UNKNOWN_COLUMN(
      Severity.WARNING,
      "UnknownColumn",
      "%s() is a native query in which Pagewright can't tell the column of \"%s\", so a sort by it"
          + " will fail. Add the column to the select list, followed by: as %s."),
  ASSUMED_COLUMN(
      Severity.NOTE,
      "AssumedColumn",
      "%s() is a native query, and is sorted by a column %s for \"%s\". If your naming strategy"
          + " gives it another name, write that in lower case in @Column(name = ...)."),
  MISSING_KEY(
      "MissingKey",
      "%s() is sorted, but %s has no @Id and no field named id to break ties, so pages could repeat"
          + " or lose rows. Name a unique field with key = \"...\".");

  private final Severity severity;
  private final String tag;
  private final String template;

  Problem(String tag, String template) {
    this(Severity.ERROR, tag, template);
  }

  Problem(Severity severity, String tag, String template) {
    this.severity = severity;
    this.tag = "Pagewright" + tag;
    this.template = template;
  }

  /** Returns the stable name that starts the message. Related messages share one. */
  public String tag() {
    return tag;
  }

  public Severity severity() {
    return severity;
  }

  String message(Object... arguments) {
    String message = "[" + tag + "] " + String.format(Locale.ROOT, template, arguments);
    String suppression = "@SuppressWarnings(\"" + tag + "\")";
    return switch (severity) {
      case ERROR -> message;
      case DOUBT -> message + " add " + suppression + ".";
      case WARNING, NOTE -> message + " " + suppression + " silences this.";
    };
  }
}
