package org.mlir4j.ods.tablegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;

/** Reads types and values. */
final class ValueParser {
  private final Lexer lexer;
  private final Names names;
  private final Workshop workshop;
  private final BangParser bangs;
  private final Map<String, FieldType> aliases =
      new HashMap<>(
          Map.of(
              "bit",
              FieldType.Plain.BIT,
              "int",
              FieldType.Plain.INT,
              "string",
              FieldType.Plain.STRING,
              "code",
              FieldType.Plain.STRING,
              "dag",
              FieldType.Plain.DAG));

  /** The name of the def that is being read, which may refer to itself. */
  @Nullable String defining;

  @SuppressWarnings("NullAway") // The parser of operators only keeps this.
  ValueParser(Lexer lexer, Names names, Workshop workshop) {
    this.lexer = lexer;
    this.names = names;
    this.workshop = workshop;
    bangs = new BangParser(lexer, names, workshop, this);
  }

  /** Returns whether the name was free. */
  boolean addAlias(String name, FieldType type) {
    return !workshop.records.classes.containsKey(name) && aliases.putIfAbsent(name, type) == null;
  }

  FieldType type() {
    Place place = lexer.place();
    String word = lexer.take(Lexer.Kind.WORD, "a type");
    if (word.equals("bits") || word.equals("list")) {
      lexer.expect("<");
      workshop.depth.enter(place);
      FieldType type =
          word.equals("list") ? new FieldType.OfList(type()) : new FieldType.OfBits(width(place));
      workshop.depth.leave();
      lexer.expect(">");
      return type;
    }
    FieldType alias = aliases.get(word);
    return alias != null
        ? alias
        : new FieldType.OfClass(template(workshop.records.classes, "class", word, place));
  }

  private int width(Place place) {
    try {
      return Values.size(number());
    } catch (MlirException e) {
      throw e.orAt(place.location());
    }
  }

  static Template template(Map<String, Template> known, String kind, String name, Place place) {
    Template template = known.get(name);
    if (template == null) {
      throw place.error("there is no %s '%s'%s", kind, name, Spelling.hint(name, known.keySet()));
    }
    return template;
  }

  /** Reads the arguments of a template, if there are any. */
  Template.Use use(Template template, Place place) {
    List<@Nullable Expr> arguments = Arrays.asList(new Expr[template.parameters.size()]);
    if (lexer.take("<")) {
      for (int next = 0; !lexer.take(">"); lexer.separator(">")) {
        boolean isNamed = lexer.kind() == Lexer.Kind.WORD && lexer.isBeforeEquals();
        if (!isNamed && next >= arguments.size()) {
          throw lexer
              .place()
              .error(
                  "'%s' takes %s arguments, and those without a name come first",
                  template.name, arguments.size());
        }
        arguments.set(isNamed ? namedPosition(template, arguments) : next, value());
        next = isNamed ? arguments.size() : next + 1;
      }
    }
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i) == null && template.parameters.get(i).byDefault() == null) {
        throw place.error(
            "'%s' needs its argument '%s'",
            template.name, template.parameters.get(i).variable().name);
      }
    }
    return new Template.Use(template, arguments, place);
  }

  /** Reads the {@code name =} of an argument that has not been given yet. */
  private int namedPosition(Template template, List<@Nullable Expr> given) {
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.WORD, "a name");
    lexer.expect("=");
    List<String> all =
        template.parameters.stream().map(parameter -> parameter.variable().name).toList();
    int position = all.indexOf(name);
    if (position < 0) {
      throw place.error(
          "'%s' has no argument '%s'%s", template.name, name, Spelling.hint(name, all));
    }
    if (given.get(position) != null) {
      throw place.error("'%s' is given '%s' twice", template.name, name);
    }
    return position;
  }

  Expr value() {
    return value(false);
  }

  /** In a name, a word that is not local stands for itself, and a brace ends it. */
  Expr value(boolean isName) {
    Place place = lexer.place();
    workshop.depth.enter(place);
    Expr value = suffixes(simple(isName), isName);
    List<Expr> pasted = new ArrayList<>(0);
    List<Expr> joined = new ArrayList<>(0);
    while (lexer.take("#") && !lexer.is(":") && !lexer.is(";") && !lexer.is("{")) {
      // After a list, a global name stands for its value.
      String word =
          lexer.kind() == Lexer.Kind.WORD
                  && !lexer.is("true")
                  && !lexer.is("false")
                  && names.find(lexer.text()) == null
                  && !workshop.records.classes.containsKey(lexer.text())
              ? lexer.text()
              : null;
      Object global = word == null ? null : workshop.global(word);
      Expr first = simple(true);
      Expr meant = global == null || isName ? first : constant(global);
      Expr whole = suffixes(meant, isName);
      joined.add(whole);
      pasted.add(whole == meant ? first : whole);
    }
    workshop.depth.leave();
    return pasted.isEmpty() ? value : paste(value, pasted, joined).at(place);
  }

  private static Expr paste(Expr first, List<Expr> asText, List<Expr> asLists) {
    return scope -> {
      Object result = first.evaluate(scope);
      for (int i = 0; i < asText.size(); i++) {
        result =
            result instanceof List
                ? Values.join(Values.list(result), Values.list(asLists.get(i).evaluate(scope)))
                : Values.join(Values.text(result), Values.text(asText.get(i).evaluate(scope)));
      }
      return result;
    };
  }

  private Expr suffixes(Expr base, boolean isName) {
    Expr value = base;
    int count = 0;
    for (; lexer.is(".") || lexer.is("[") || (lexer.is("{") && !isName); count++) {
      workshop.depth.enter(lexer.place());
      Place place = lexer.place();
      value = suffix(value).at(place);
    }

    for (; count > 0; count--) {
      workshop.depth.leave();
    }
    return value;
  }

  private Expr suffix(Expr base) {
    if (lexer.take(".")) {
      String field = lexer.take(Lexer.Kind.WORD, "the name of a field");
      return scope -> Values.def(base.evaluate(scope)).get(field);
    }
    if (lexer.take("{")) {
      Expr positions = positions("}");
      return scope -> {
        Object whole = base.evaluate(scope);
        List<Object> bits =
            (whole instanceof Bits given ? given : Bits.of(Values.number(whole), Long.SIZE)).bits();
        return new Bits(
            Values.list(positions.evaluate(scope)).reversed().stream()
                .map(at -> Values.at(bits, Values.number(at)))
                .toList());
      };
    }
    lexer.expect("[");
    Expr first = span();
    Expr positions =
        lexer.take(",")
            ? flatten(
                Stream.concat(Stream.of(first), lexer.list("]", this::span).stream()).toList())
            : first;
    if (positions == first) {
      lexer.expect("]");
    }
    return scope -> {
      List<Object> list = Values.list(base.evaluate(scope));
      Object at = positions.evaluate(scope);
      return at instanceof List<?> several
          ? several.stream().map(each -> Values.at(list, Values.number(each))).toList()
          : Values.at(list, Values.number(at));
    };
  }

  /** Reads numbers and ranges up to a closing mark, as one list. */
  Expr positions(String close) {
    return flatten(lexer.list(close, this::span));
  }

  private static Expr flatten(List<Expr> spans) {
    return scope ->
        Expr.evaluateAll(spans, scope).stream()
            .flatMap(span -> span instanceof List<?> list ? list.stream() : Stream.of(span))
            .toList();
  }

  /** A value, or a range with both its ends. */
  Expr span() {
    Place place = lexer.place();
    Expr first = value();
    Expr last;
    if (lexer.take("...") || lexer.take("-")) {
      last = value();
    } else if (lexer.kind() == Lexer.Kind.NUMBER && lexer.text().startsWith("-")) {
      long end = -number();
      last = _ -> end;
    } else {
      return first;
    }
    Expr range =
        scope -> {
          long from = Values.number(first.evaluate(scope));
          long to = Values.number(last.evaluate(scope));
          return Operators.range(from, from <= to ? to + 1 : to - 1, from <= to ? 1 : -1);
        };
    return range.at(place);
  }

  private long number() {
    Place place = lexer.place();
    String digits = lexer.take(Lexer.Kind.NUMBER, "a number");
    try {
      return digits.startsWith("0x")
          ? Long.parseUnsignedLong(digits.substring(2), 16)
          : digits.startsWith("-") ? Long.parseLong(digits) : Long.parseUnsignedLong(digits);
    } catch (NumberFormatException e) {
      throw place.error("this number does not fit 64 bits");
    }
  }

  private static Expr constant(Object value) {
    return _ -> value;
  }

  private Expr simple(boolean wordIsText) {
    Place place = lexer.place();
    return switch (lexer.kind()) {
      case NUMBER -> constant(number());
      case BITS ->
          constant(
              new Bits(
                  lexer
                      .take(Lexer.Kind.BITS, "bits")
                      .chars()
                      .skip(2)
                      .<Object>mapToObj(digit -> (long) digit - '0')
                      .toList()
                      .reversed()));
      case STRING -> {
        StringBuilder text = new StringBuilder();
        while (lexer.kind() == Lexer.Kind.STRING) {
          text.append(lexer.take(Lexer.Kind.STRING, "a string"));
        }
        yield constant(text.toString());
      }
      case OPERATOR -> bangs.read().at(place);
      case WORD -> word(place, wordIsText);
      default -> bracketed().at(place);
    };
  }

  private Expr word(Place place, boolean isText) {
    String word = lexer.take(Lexer.Kind.WORD, "a name");
    if (word.equals("true") || word.equals("false")) {
      return constant(Values.truth(word.equals("true")));
    }
    if (lexer.is("<")) {
      Template.Use use = use(template(workshop.records.classes, "class", word, place), place);
      return scope -> workshop.instantiate(use, scope);
    }
    Expr local = names.find(word);
    Object global = local != null ? null : isText ? word : workshop.global(word);
    if (local != null || global != null) {
      return local != null ? local : constant(requireNonNull(global));
    }
    if (word.equals(defining)) {
      return Scope::def;
    }
    throw place.error(
        "'%s' is not defined%s",
        word,
        workshop.records.classes.containsKey(word)
            ? "; to make a record of the class, write " + word + "<>"
            : Spelling.hint(
                word,
                Stream.of(
                        names.variables(),
                        workshop.records.defs.keySet(),
                        workshop.globals.keySet())
                    .flatMap(Collection::stream)
                    .toList()));
  }

  private Expr bracketed() {
    if (lexer.take("?")) {
      return constant(Unset.VALUE);
    }
    if (lexer.take("[")) {
      List<Expr> items = lexer.list("]", this::value);
      FieldType type = typeArgument();
      return scope ->
          type == null
              ? Expr.evaluateAll(items, scope)
              : new FieldType.OfList(type).require(Expr.evaluateAll(items, scope));
    }
    if (lexer.take("{")) {
      List<Expr> parts = lexer.list("}", this::value);
      return scope ->
          new Bits(
              Expr.evaluateAll(parts, scope).reversed().stream()
                  .flatMap(part ->
                      part instanceof Bits bits
                          ? bits.bits().stream()
                          : Stream.of(FieldType.Plain.BIT.require(part)))
                  .toList());
    }
    if (!lexer.take("(")) {
      throw lexer.expected("a value");
    }
    Function<Scope, Dag.Argument> head = argument();
    List<Function<Scope, Dag.Argument>> arguments = lexer.list(")", this::argument);
    return scope -> {
      Dag.Argument operator = head.apply(scope);
      List<Dag.Argument> all = new ArrayList<>(arguments.size());
      arguments.forEach(argument -> all.add(argument.apply(scope)));
      return new Dag(operator.value(), operator.name(), all);
    };
  }

  /** Reads a type in angle brackets, if there is one. */
  @Nullable FieldType typeArgument() {
    FieldType type = lexer.take("<") ? type() : null;
    if (type != null) {
      lexer.expect(">");
    }
    return type;
  }

  private Function<Scope, Dag.Argument> argument() {
    boolean bare = lexer.kind() == Lexer.Kind.VARIABLE;
    Expr value = bare ? constant(Unset.VALUE) : value();
    String name =
        bare || lexer.take(":") ? lexer.take(Lexer.Kind.VARIABLE, "a name such as $x") : null;
    return scope -> new Dag.Argument(value.evaluate(scope), name);
  }
}
