package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.jvm.analysis.Partition;
import org.mlir4j.jvm.analysis.Partition.Segment;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Convention;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.code.Routine;

/**
 * The methods of a split function; see {@link Partition}. Each takes the frame and the number of a
 * segment, runs from there, and returns the number of the next segment, or -1 at the region's exit.
 */
final class Pieces {
  private static final Literal EXIT = Literal.of(-1);
  private static final int FAN_OUT = 16;

  private final Compilation compilation;
  private final FunctionLike function;
  private final Partition partition;
  private final Convention convention;
  private final IdentityHashMap<Object, List<Frame.Slot>> slots = new IdentityHashMap<>();
  private int numberCount;
  private int referenceCount;

  Pieces(Compilation compilation, FunctionLike function) {
    this.compilation = compilation;
    this.function = function;
    partition = new Partition(function.op());
    convention =
        compilation
            .classes()
            .convention(List.of(long[].class, Object[].class, int.class), List.of(int.class));
    for (Emitter.Register register : Emitter.Register.values()) {
      allocate(register, List.of(long.class));
    }
    for (Value value : partition.shared()) {
      try {
        allocate(value, compilation.partTypes(value));
      } catch (MlirException e) {
        throw e.orAt(value.location());
      }
    }
    for (Region region : partition.pieces().keySet()) {
      allocate(region, compilation.exitTypes(region));
    }
  }

  private void allocate(Object key, List<Class<?>> types) {
    List<Frame.Slot> allocated = new ArrayList<>();
    for (Class<?> type : types) {
      allocated.add(new Frame.Slot(type, type.isPrimitive() ? numberCount++ : referenceCount++));
    }
    slots.put(key, allocated);
  }

  List<Frame.Slot> slots(Object valueOrRegion) {
    return slots.getOrDefault(valueOrRegion, List.of());
  }

  /** The frame for one call of the function. */
  Frame newFrame(Code code) {
    return new Frame(
        this,
        code,
        code.keep(Expr.newArray(long[].class, Literal.of(numberCount))),
        code.keep(Expr.newArray(Object[].class, Literal.of(referenceCount))));
  }

  boolean isOutlined(Region region) {
    return partition.pieces().containsKey(region);
  }

  /** Writes the code that runs an outlined region, and gives what it ends with. */
  List<Expr> run(Emitter emitter, Frame frame, Region region, List<? extends Expr> arguments) {
    Code code = emitter.code();
    emitter.distribute(region.entry().arguments(), arguments, frame::save);
    Routine step = routine(requireNonNull(partition.pieces().get(region)));
    code.scoped(() -> {
      Local next = code.variable(Literal.ZERO);
      code.repeatWhile(
          Relation.NOT_EQUAL.of(next, EXIT),
          () ->
              code.assign(
                  List.of(next),
                  step.call(code, List.of(frame.numbers(), frame.references(), next))));
    });
    return frame.restore(region);
  }

  /** The method of one piece, or one that picks among several. */
  private Routine routine(List<List<Segment>> pieces) {
    Location location = pieces.getFirst().getFirst().ops().getFirst().location();
    return compilation
        .classes()
        .routine(
            function.symbolName().value(),
            location,
            convention,
            (code, parameters) -> {
              if (pieces.size() == 1) {
                writePiece(
                    new Frame(this, code, parameters.get(0), parameters.get(1)),
                    parameters.get(2),
                    pieces.getFirst());
              } else {
                writeChoice(code, parameters, pieces);
              }
            });
  }

  private void writeChoice(Code code, List<Expr> parameters, List<List<Segment>> pieces) {
    int share = Math.ceilDiv(pieces.size(), FAN_OUT);
    for (int start = 0; start < pieces.size(); start += share) {
      List<List<Segment>> group = pieces.subList(start, Math.min(pieces.size(), start + share));
      Condition inGroup =
          Relation.AT_MOST.of(parameters.get(2), Literal.of(group.getLast().getLast().number()));
      code.when(inGroup, () -> convention.leave(code, routine(group).call(code, parameters)));
    }
    code.returnValue(EXIT);
  }

  private void writePiece(Frame frame, Expr first, List<Segment> piece) {
    Code code = frame.code();
    IdentityHashMap<Segment, Label> labels = new IdentityHashMap<>();
    Set<Operation> ends = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Segment segment : piece) {
      labels.put(segment, code.label());
      ends.add(segment.ops().getLast());
    }
    List<SwitchCase> entries = new ArrayList<>();
    for (Segment segment : piece.subList(1, piece.size())) {
      if (segment.ops().getFirst().parentBlock().incomingEdges().stream()
          .anyMatch(edge -> !ends.contains(edge.owner()))) {
        entries.add(SwitchCase.of(segment.number(), requireNonNull(labels.get(segment))));
      }
    }
    first.push(code);
    code.out().lookupswitch(requireNonNull(labels.get(piece.getFirst())), entries);
    for (Segment segment : piece) {
      code.place(requireNonNull(labels.get(segment)));
      code.scoped(() -> writeSegment(frame, segment, labels));
    }
  }

  private void writeSegment(Frame frame, Segment segment, Map<Segment, Label> labels) {
    Code code = frame.code();
    Emitter emitter = new Emitter(compilation, code, frame);
    segment.imports().forEach(emitter::restore);
    Operation last = segment.ops().getLast();
    Emitter.Jumps jumps =
        (target, arguments) -> {
          emitter.distribute(target.arguments(), arguments, frame::save);
          Segment next = partition.start(target);
          Label label = labels.get(next);
          if (label != null) {
            code.jump(label);
          } else {
            code.returnValue(Literal.of(next.number()));
          }
        };
    emitter.emitAll(
        segment.ops(),
        jumps,
        results -> {
          frame.save(last.parentRegion(), results);
          code.returnValue(EXIT);
        });
    if (last.nextOp() != null) {
      code.returnValue(Literal.of(segment.number() + 1));
    }
  }
}
