package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.LaneMap;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Species;
import org.mlir4j.jvm.value.Vectors;

/** The ops that have a {@link LaneMap}, on vectors in registers. */
final class RegisterMoves {
  private RegisterMoves() {}

  /** A register of an operand, or a scalar operand. */
  private record Origin(int operand, int piece) {}

  /** Masks are only ever moved whole, or made of one scalar. */
  static boolean supports(Operation op, int lanes) {
    if (!Vectors.isMask(op.resultAt(0)) || !(op.resultAt(0).type() instanceof VectorType)) {
      return true;
    }
    for (int result = 0; result < op.resultCount(); result++) {
      LaneMap map = requireNonNull(LaneMap.of(op, result));
      for (int first = 0; first < LaneMap.count(op.resultAt(result)); first += lanes) {
        Map<Origin, int[]> origins = origins(map, first, lanes);
        Map.Entry<Origin, int[]> only = origins.entrySet().iterator().next();
        if (origins.size() > 1
            || (op.operandAt(only.getKey().operand).type() instanceof VectorType
                && !isInPlace(only.getValue()))) {
          return false;
        }
      }
    }
    return true;
  }

  /** For each origin of a register, the lane of it that each lane takes, or -1. */
  private static Map<Origin, int[]> origins(LaneMap map, int first, int lanes) {
    Map<Origin, int[]> origins = new LinkedHashMap<>();
    for (int lane = 0; lane < lanes; lane++) {
      LaneMap.Source source = map.sourceOf(first + lane);
      int[] taken =
          origins.computeIfAbsent(
              new Origin(source.operand(), source.lane() / lanes),
              _ -> IntStream.generate(() -> -1).limit(lanes).toArray());
      taken[lane] = source.lane() % lanes;
    }
    return origins;
  }

  private static boolean isInPlace(int[] taken) {
    return IntStream.range(0, taken.length)
        .allMatch(lane -> taken[lane] < 0 || taken[lane] == lane);
  }

  static void emit(Emitter emitter, Operation op, Registers.Layout layout) {
    int lanes = layout.lanes();
    for (int i = 0; i < op.resultCount(); i++) {
      LaneMap map = requireNonNull(LaneMap.of(op, i));
      Value result = op.resultAt(i);
      if (result.type() instanceof VectorType) {
        Map<List<LaneMap.Source>, Expr> made = new HashMap<>();
        emitter.define(
            result,
            IntStream.range(0, LaneMap.count(result) / lanes)
                .map(piece -> piece * lanes)
                .mapToObj(first ->
                    made.computeIfAbsent(
                        IntStream.range(first, first + lanes).mapToObj(map::sourceOf).toList(),
                        _ ->
                            emitter
                                .code()
                                .keep(gather(emitter, op, layout, origins(map, first, lanes)))))
                .toList());
      } else {
        int lane = map.sourceOf(0).lane();
        emitter.define(
            result,
            emitter
                .parts(op.operandAt(0))
                .get(lane / lanes)
                .invoke(Vectors.isMask(result) ? "laneIsSet" : "lane", Literal.of(lane % lanes)));
      }
    }
  }

  private static Expr gather(
      Emitter emitter, Operation op, Registers.Layout layout, Map<Origin, int[]> origins) {
    Species species = Piece.species(layout, op.resultAt(0));
    if (origins.size() > 1 && canBlendFirst(op, origins)) {
      return blendFirst(emitter, op, species, origins);
    }
    Expr register = null;
    for (Map.Entry<Origin, int[]> origin : origins.entrySet()) {
      Value operand = op.operandAt(origin.getKey().operand);
      Expr part = emitter.parts(operand).get(origin.getKey().piece);
      int[] taken = origin.getValue();
      Expr placed =
          !(operand.type() instanceof VectorType)
              ? Piece.splat(layout, op.resultAt(0), part)
              : isInPlace(taken)
                  ? part
                  : part.invoke(
                      "rearrange",
                      species.shuffle(
                          Arrays.stream(taken).map(lane -> Math.max(lane, 0)).toArray()));
      register =
          register == null
              ? placed
              : register.invoke("blend", placed, species.mask(lane -> taken[lane] >= 0));
    }
    return requireNonNull(register);
  }

  /** Whether some lane moves, and no two registers give the same one. */
  private static boolean canBlendFirst(Operation op, Map<Origin, int[]> origins) {
    List<Integer> given =
        origins.values().stream()
            .flatMap(taken -> Arrays.stream(taken).filter(lane -> lane >= 0).distinct().boxed())
            .toList();
    return origins.keySet().stream()
            .allMatch(origin -> op.operandAt(origin.operand).type() instanceof VectorType)
        && !origins.values().stream().allMatch(RegisterMoves::isInPlace)
        && Set.copyOf(given).size() == given.size();
  }

  /** Collects the lanes where they stand, so that one rearrangement serves for all. */
  private static Expr blendFirst(
      Emitter emitter, Operation op, Species species, Map<Origin, int[]> origins) {
    Expr register = null;
    int[] sources = new int[species.lanes()];
    for (Map.Entry<Origin, int[]> origin : origins.entrySet()) {
      Expr part = emitter.parts(op.operandAt(origin.getKey().operand)).get(origin.getKey().piece);
      int[] taken = origin.getValue();
      Arrays.setAll(sources, lane -> Math.max(sources[lane], taken[lane]));
      register =
          register == null
              ? part
              : register.invoke(
                  "blend",
                  part,
                  species.mask(lane -> Arrays.stream(taken).anyMatch(each -> each == lane)));
    }
    return requireNonNull(register).invoke("rearrange", species.shuffle(sources));
  }
}
