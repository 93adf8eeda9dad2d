package org.mlir4j.llvm.spelling;

import org.mlir4j.llvm.attribute.CallingConvention;

/** How LLVM IR spells the constants of the dialect's enums, where it differs. */
public final class EnumWords {
  private EnumWords() {}

  /** A keyword without the underscore that keeps it from being one of C++'s. */
  public static String of(String keyword) {
    return keyword.startsWith("_") ? keyword.substring(1) : keyword;
  }

  /** The name of a calling convention. */
  public static String of(CallingConvention convention) {
    String keyword = convention.keyword();
    if (keyword.startsWith("amdgpu_")
        || keyword.startsWith("ptx_")
        || keyword.startsWith("spir_")) {
      return keyword.substring(0, keyword.length() - "cc".length());
    }
    return switch (keyword) {
      case "cc_10" -> "ghccc";
      case "aarch64_vectorcallcc" -> "aarch64_vector_pcs";
      case "aarch64_sve_vectorcallcc" -> "aarch64_sve_vector_pcs";
      default -> keyword;
    };
  }
}
