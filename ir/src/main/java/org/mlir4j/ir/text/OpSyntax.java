package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.type.FunctionType;

/** The grammar of one op: its results, its name, and then its custom or generic form. */
final class OpSyntax {
  private final OpParser in;
  private final SliceTable<OpDefinition> known;
  private final @Nullable LineReader lines;

  /** By nesting depth; each is reused for every op at its level. */
  private final List<FormatFrame> frames = new ArrayList<>();

  /** The dialect of an op that is named without one. */
  String defaultDialect = "builtin";

  OpSyntax(OpParser in) {
    this.in = in;
    known = new SliceTable<>(in.text);
    lines = in.scope.lines == null ? null : new LineReader(in, in.scope.lines);
  }

  Operation read() {
    int start = in.position;
    int firstName = in.namesInUse;
    long named = in.atOperand() ? resultNames() : 0;
    in.hasResultNames = named > 0;
    int namesEnd = in.namesInUse;
    Operation op =
        lines == null || in.observer != null ? null : lines.read(defaultDialect, named > 0);
    op = op != null ? op : parse();
    TrailingLocation location = TrailingLocation.read(in);
    if (location != null) {
      in.regions.locateLater(location, op::setLocation);
    }
    if (named != op.resultCount() && named > 0) {
      throw in.errorAt(
          start, "'%s' has %s result(s), but %s are named", op.opName(), op.resultCount(), named);
    }
    for (int i = firstName, result = 0; i < namesEnd; i++) {
      ValueName name = in.names[i];
      int count = name.number + 1;
      name.number = 0;
      in.values.define(name, op.resultAt(result), count);
      result += count;
    }
    in.namesInUse = firstName;
    return op;
  }

  private Operation parse() {
    int start = in.position;
    Operation op;
    try {
      op = in.at('"') ? generic() : custom();
    } catch (MlirException e) {
      throw e.orAt(in.locationAt(start));
    }
    if (lines != null) {
      lines.learn(start, op, defaultDialect);
    }
    return op;
  }

  /**
   * Returns how many results are named. Each name gets the number of the last one that it stands
   * for.
   */
  long resultNames() {
    long named = 0;
    do {
      ValueName name = in.valueName();
      long count = in.accept(':') ? in.integer() : 1;
      if (count < 1 || count > Integer.MAX_VALUE) {
        throw in.errorAt(name.start, "a name cannot stand for %s results", count);
      }
      name.number = (int) count - 1;
      named += count;
    } while (in.accept(','));
    in.expect('=');
    return named;
  }

  /** The frame of the op that is being read. */
  FormatFrame frame() {
    return frames.get(in.regions.depth());
  }

  private OpState begin(OpDefinition definition, int offset) {
    while (frames.size() <= in.regions.depth()) {
      frames.add(new FormatFrame(new OpState(definition, in.context.unknownLocation())));
    }
    if (in.observer != null) {
      in.observer.opName(offset, in.lastEnd, definition);
    }
    OpState state = frame().state;
    state.reset(definition, in.source, offset);
    return state;
  }

  private Operation custom() {
    int start = in.position;
    if (!in.atKeyword()) {
      throw in.expected("an op");
    }
    int end = in.wordEnd(start);
    OpDefinition definition = known.get(start, end);
    if (definition == null
        || (definition.name().length() != end - start
            && !definition.dialectName().equals(defaultDialect))) {
      definition = lookUp(start, end);
    }
    in.advanceTo(end);
    OpState state = begin(definition, start);
    String outer = defaultDialect;
    defaultDialect = definition.defaultDialect();
    definition.parseSyntax(in, state);
    defaultDialect = outer;
    return state.create();
  }

  private OpDefinition lookUp(int start, int end) {
    String name = new String(in.text, start, end - start, ISO_8859_1);
    OpDefinition definition =
        in.context
            .catalog()
            .op(
                name.indexOf('.') < 0 && !defaultDialect.isEmpty()
                    ? defaultDialect + "." + name
                    : name);
    if (!definition.isRegistered()) {
      throw definition.unknown(name);
    }
    if (!definition.hasSyntax()) {
      throw MlirException.of("'%s' has no custom form; write it in generic form", name);
    }
    known.put(start, end, definition);
    return definition;
  }

  private Operation generic() {
    int start = in.position;
    OpDefinition definition = quotedName();
    OpState state = begin(definition, start);
    List<ValueName> operands = in.operands('(', ')');
    if (in.at('[')) {
      if (!definition.mayBeTerminator()) {
        throw in.error("'%s' is not a terminator, so it cannot have successors", definition.name());
      }
      in.expect('[');
      state.addSuccessors(in.separated(in::successor));
      in.expect(']');
    }
    if (in.accept('<')) {
      state.setProperties(in.attribute());
      in.expect('>');
    }
    if (in.accept('(')) {
      do {
        state.addRegion(in.region());
      } while (in.accept(','));
      in.expect(')');
    }
    in.attributes(state);
    in.expect(':');
    int typeStart = in.position;
    FunctionType type = in.type(FunctionType.class);
    if (type.inputs().size() != operands.size()) {
      throw in.errorAt(
          typeStart,
          "there are %s type(s) for %s operand(s)",
          type.inputs().size(),
          operands.size());
    }
    return state
        .addOperands(in.resolve(operands, type.inputs()))
        .addResults(type.results())
        .create();
  }

  private OpDefinition quotedName() {
    int start = in.position;
    int end = in.closingQuote(start) + 1;
    OpDefinition definition = known.get(start, end);
    if (definition == null) {
      String name = new String(in.string(), UTF_8);
      if (name.isEmpty() || name.indexOf(0) >= 0) {
        throw MlirException.of("the name of an op cannot be empty or hold a zero byte");
      }
      definition = in.context.catalog().op(name);
      definition.requireAllowed();
      known.put(start, end, definition);
    }
    in.advanceTo(end);
    return definition;
  }
}
