package org.mlir4j.gpu.nvvm;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.Enumeration;

/**
 * The part that one thread holds of a matrix in a product of the wmma ops.
 *
 * @param m with n and k, the sizes of the product
 */
public record Fragment(int m, int n, int k, Role role, MmaType type) {
  /** Which matrix of D = A * B + C it is part of. D is held as C is. */
  @Enumeration(attribute = "nvvm.mma_frag", width = 32)
  public enum Role {
    A,
    B,
    C
  }

  private static final int[][] SHAPES = {
    {16, 16, 16}, {32, 8, 16}, {8, 32, 16}, {16, 16, 8}, {8, 8, 4}
  };

  /** The first fragment of a matrix of some size that the hardware has, or null. */
  public static @Nullable Fragment of(Role role, MmaType type, long rows, long columns) {
    return Stream.of(SHAPES)
        .map(shape -> new Fragment(shape[0], shape[1], shape[2], role, type))
        .filter(each ->
            each.exists()
                && rows == (role == Role.B ? each.k : each.m)
                && columns == (role == Role.A ? each.k : each.n))
        .findFirst()
        .orElse(null);
  }

  boolean exists() {
    Set<MmaType> types =
        k == 4
            ? Set.of(MmaType.F64)
            : k == 8
                ? Set.of(role == Role.C ? MmaType.F32 : MmaType.TF32)
                : role == Role.C
                    ? Set.of(MmaType.F16, MmaType.F32, MmaType.S32)
                    : Set.of(MmaType.F16, MmaType.S8, MmaType.U8);
    return types.contains(type)
        && Stream.of(SHAPES).anyMatch(shape -> Arrays.equals(shape, new int[] {m, n, k}));
  }

  /** The types of its registers. Factors of f16 hold some elements twice. */
  public List<Type> registers(Context context) {
    int elements = role == Role.A ? m * k : role == Role.B ? k * n : m * n;
    return Collections.nCopies(
        type == MmaType.F16 && role != Role.C
            ? 8
            : elements * type.bits / (32 * Math.max(32, type.bits)),
        type.register(context));
  }

  /** The type of the whole: a struct, unless it is one f64. */
  public Type packed(Context context) {
    List<Type> registers = registers(context);
    return type == MmaType.F64 && registers.size() == 1
        ? registers.getFirst()
        : StructType.literal(context, registers);
  }

  String geometry() {
    return "m" + m + "n" + n + "k" + k;
  }
}
