package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.dialects.ub.PoisonOp;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.StepOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.LaneMap;
import org.mlir4j.jvm.analysis.PlainAccess;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.analysis.Storage;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Arrangement;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Species;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.jvm.value.View;

/** The ops on vectors that are in {@link Registers}. A value has a part for each register. */
final class RegisterOps {
  /** These only pass parts on, so their usual code serves. */
  private static final Set<String> FORWARDING =
      Set.of(
          "scf.for",
          "scf.if",
          "scf.while",
          "scf.yield",
          "scf.condition",
          "scf.execute_region",
          "scf.index_switch");

  private final RegisterArithmetic arithmetic = new RegisterArithmetic();
  private final Storage storage;

  RegisterOps(Storage storage) {
    this.storage = storage;
  }

  static boolean forwards(Operation op) {
    return FORWARDING.contains(op.opName())
        || (op instanceof SelectOp && !(op.operandAt(0).type() instanceof VectorType));
  }

  /** Whether an op can be done on registers of this many lanes. */
  boolean supports(Operation op, int lanes) {
    VectorAccess access = VectorAccess.of(op);
    if (access != null) {
      MemRefType type = (MemRefType) access.base().type();
      StridedLayoutAttr layout = type.strided();
      return !access.isCompressed()
          && Species.holds(type.elementType())
          && storage.backing(access.base()) != Backing.BYTES
          && type.rank() > 0
          && layout != null
          && layout.strides()[type.rank() - 1] == 1;
    }
    PlainAccess inMemory = PlainAccess.of(op);
    if (inMemory != null) {
      return !Vectors.isMask(inMemory.data());
    }
    if (op instanceof ReductionOp reduction) {
      return !Vectors.isMask(reduction.vector());
    }
    if (op.resultCount() > 0 && LaneMap.of(op, 0) != null) {
      return RegisterMoves.supports(op, lanes);
    }
    return forwards(op)
        || arithmetic.ruleFor(op) != null
        || op instanceof PoisonOp
        || op instanceof StepOp
        || op instanceof ConstantMaskOp
        || op instanceof CreateMaskOp
        || (op.has(ConstantLike.class) && op.resultAt(0).constant() instanceof DenseElementsAttr);
  }

  void emit(Emitter emitter, Operation op, Registers.Layout layout) {
    VectorAccess access = VectorAccess.of(op);
    if (access != null) {
      access(emitter, access, layout);
    } else if (PlainAccess.of(op) != null) {
      LlvmMemory.accessRegisters(emitter, op, layout);
    } else if (op instanceof ReductionOp reduction) {
      emitter.define(reduction.dest(), reduce(emitter, reduction, layout));
    } else if (LaneMap.of(op, 0) != null) {
      RegisterMoves.emit(emitter, op, layout);
    } else {
      Function<Piece, Expr> rule =
          op instanceof StepOp
              ? RegisterOps::step
              : op instanceof ConstantMaskOp || op instanceof CreateMaskOp
                  ? RegisterOps::mask
                  : requireNonNull(arithmetic.ruleFor(op));
      emitter.define(
          op.resultAt(0), pieces(emitter, op, layout, op.resultAt(0)).map(rule).toList());
    }
  }

  static Stream<Piece> pieces(
      Emitter emitter, Operation op, Registers.Layout layout, Value vector) {
    return IntStream.range(0, LaneMap.count(vector) / layout.lanes())
        .mapToObj(number -> new Piece(emitter, op, layout, number));
  }

  /** The parts of a constant or of poison. */
  static List<Expr> constant(Compilation compilation, Value value, Registers.Layout layout) {
    VectorType type = (VectorType) value.type();
    Scalar number = Scalar.of(type.elementType());
    int count = LaneMap.count(value) / layout.lanes();
    if (!(value.constant() instanceof DenseElementsAttr dense)) {
      return Collections.nCopies(count, Piece.splat(layout, value, number.zero()));
    }
    if (dense.isSplat()) {
      return Collections.nCopies(
          count, Piece.splat(layout, value, number.constant(dense.integerAt(0))));
    }
    Species species = Piece.species(layout, value);
    return IntStream.range(0, count)
        .map(piece -> piece * layout.lanes())
        .mapToObj(first ->
            Vectors.isMask(value)
                ? species.mask(lane -> !dense.integerAt((long) first + lane).isZero())
                : species.make(
                    "fromArray",
                    compilation.array(
                        value, () -> Arrangement.of(type, Cells.ofLanes(type), dense)),
                    Literal.of(first)))
        .toList();
  }

  private static Expr step(Piece piece) {
    return piece
        .target()
        .make("broadcast", Literal.of((long) piece.firstLane()))
        .invoke("addIndex", Literal.ONE);
  }

  private static Expr mask(Piece piece) {
    VectorType type = (VectorType) piece.op().resultAt(0).type();
    int last = type.rank() - 1;
    Expr bound =
        JavaCall.of(
            Math.class,
            "clamp",
            VectorArithmetic.maskBound(piece.emitter(), piece.op(), last),
            Literal.ZERO,
            Literal.of((int) type.size(last)));
    Expr first = Literal.of(piece.firstLane());
    return piece
        .target()
        .constant()
        .invoke(
            "indexInRange",
            Vectors.coordinate(type, first, last),
            last == 0
                ? bound
                : VectorArithmetic.isInMask(piece.emitter(), piece.op(), first, last)
                    .choose(bound, Literal.ZERO));
  }

  private static void access(Emitter emitter, VectorAccess access, Registers.Layout layout) {
    View view = emitter.view(access.base());
    Expr first = access.firstCell(emitter);
    Species species = Piece.species(layout, access.vector());
    boolean inArray = view.array().type().isArray();
    String place = inArray ? "Array" : "MemorySegment";
    List<Expr> loaded = new ArrayList<>();
    for (Piece piece : pieces(emitter, access.op(), layout, access.vector()).toList()) {
      Expr cell = first.plus(access.distance(view, Literal.of(piece.firstLane())));
      List<Expr> arguments =
          new ArrayList<>(
              inArray
                  ? List.of(view.array(), cell)
                  : List.of(
                      view.array(),
                      cell.cast(long.class),
                      Expr.field(ByteOrder.class, "LITTLE_ENDIAN")));
      if (access.mask() != null) {
        arguments.add(emitter.code().keep(piece.maskFor(species, access.mask())));
      }
      if (access.isLoad()) {
        Expr read = species.make("from" + place, arguments.toArray(new Expr[0]));
        loaded.add(
            access.passThru() == null
                ? read
                : piece.of(access.passThru()).invoke("blend", read, arguments.getLast()));
      } else {
        emitter
            .code()
            .run(piece.of(access.vector()).invoke("into" + place, arguments.toArray(new Expr[0])));
      }
    }
    if (access.isLoad()) {
      emitter.define(access.vector(), loaded);
    }
  }

  /** Floats are added and multiplied lane by lane, because the API leaves the order to the JIT. */
  private Expr reduce(Emitter emitter, ReductionOp op, Registers.Layout layout) {
    String name = VectorArithmetic.combiner(op);
    boolean exact =
        arithmetic.hasOperator(name) && !name.equals("arith.addf") && !name.equals("arith.mulf");
    List<Expr> registers = emitter.parts(op.vector());
    if (exact || (arithmetic.hasOperator(name) && op.fastmath().contains(FastMath.REASSOC))) {
      registers =
          List.of(
              emitter
                  .code()
                  .keep(
                      registers.stream()
                          .reduce((a, b) -> arithmetic.lanewise(name, List.of(a, b)))
                          .orElseThrow()));
    }
    Stream<Expr> terms =
        exact
            ? Stream.of(registers.getFirst().invoke("reduceLanes", arithmetic.operator(name)))
            : registers.stream()
                .flatMap(register ->
                    IntStream.range(0, layout.lanes())
                        .mapToObj(lane -> register.invoke("lane", Literal.of(lane))));
    return Stream.concat(Stream.ofNullable(op.acc()).map(emitter::get), terms)
        .reduce((a, b) ->
            VectorArithmetic.combine(emitter, op, emitter.code().keep(a), emitter.code().keep(b)))
        .orElseThrow();
  }
}
