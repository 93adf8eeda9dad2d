package org.mlir4j.cli.query;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Parser;

/** Runs the commands of {@code mlir-query} on one module. */
public final class Queries {
  private static final int LONGEST_QUOTE = 400;

  private final Operation root;
  private final Matchers matchers = new Matchers();

  /** Each op's number in the order of the text. */
  private final Map<Operation, Integer> order = new HashMap<>();

  private boolean finished;

  /** Queries of an op and all inside it. */
  public Queries(Operation root) {
    this.root = root;
  }

  /** Whether {@code quit} was given. */
  public boolean isFinished() {
    return finished;
  }

  /** Runs one line, and returns what it prints. */
  public String run(String line) {
    String command = line.strip();
    return command.isEmpty() || command.startsWith("#")
        ? ""
        : Parser.parseWhole(root.context(), command, this::read).get();
  }

  private Supplier<String> read(Parser in) {
    int start = in.offset();
    String word = in.keyword();
    return switch (word) {
      case "m", "match" -> readMatch(in);
      case "help" -> this::help;
      case "q", "quit" ->
          () -> {
            finished = true;
            return "";
          };
      default ->
          throw in.errorAt(start, "there is no command '%s'; there are match, help and quit", word);
    };
  }

  private Supplier<String> readMatch(Parser in) {
    OpMatcher matcher = new MatcherReader(in, matchers).matcher();
    if (!in.accept('.')) {
      return () -> show(matcher);
    }
    in.expect("extract");
    in.expect('(');
    String name = in.stringAttribute().value();
    in.expect(')');
    return () -> extract(matcher, name);
  }

  private String show(OpMatcher matcher) {
    StringBuilder text = new StringBuilder("\n");
    int count = 0;
    for (Operation op = Walk.firstPostOrder(root); op != null; op = Walk.nextPostOrder(op, root)) {
      Collection<Operation> found = matcher.match(op);
      if (!found.isEmpty()) {
        text.append("Match #").append(++count).append(":\n\n");
        for (Operation each : inOrder(found)) {
          quote(each, each == op ? "note: \"root\" binds here" : "", text);
        }
      }
    }
    return text.append(count).append(count == 1 ? " match.\n\n" : " matches.\n\n").toString();
  }

  private List<Operation> inOrder(Collection<Operation> ops) {
    if (ops.size() > 1 && order.isEmpty()) {
      root.walk(op -> order.put(op, order.size()));
    }
    return ops.stream()
        .distinct()
        .sorted(Comparator.comparing(op -> order.getOrDefault(op, 0)))
        .toList();
  }

  /** An op without a line of text, as in bytecode, is shown by its name. */
  private static void quote(Operation op, String note, StringBuilder text) {
    FileLocation place = op.location().file();
    SourceFile source = place == null ? null : place.source();
    text.append(place == null ? "<unknown>" : place.position())
        .append(": ")
        .append(note)
        .append('\n');
    text.append(
            place == null || source == null
                ? "  " + op.opName()
                : source.quote(place.offset(), LONGEST_QUOTE))
        .append('\n');
  }

  private String extract(OpMatcher matcher, String name) {
    List<Operation> found = new ArrayList<>();
    root.walk(op -> found.addAll(matcher.match(op)));
    return "\n" + Extraction.function(root.context(), name, inOrder(found)) + "\n";
  }

  private String help() {
    StringBuilder text =
        new StringBuilder(
            """
            Commands:
              match MATCHER, m MATCHER      Show the ops that match
              m MATCHER.extract("NAME")     Print them as a function
              quit, q                       Stop

            Matchers:
            """);
    matchers.byName.forEach((name, maker) ->
        text.append("  %s(%s)\n      %s\n".formatted(name, maker.parameters(), maker.summary())));
    return text.toString();
  }
}
