package org.mlir4j.llvm.exporter;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.ModRef;

/** Attributes that the module states in LLVM's own terms: a name, or a name and a value. */
final class Passthrough {
  private Passthrough() {}

  /** Those that are keywords of LLVM IR. Any other name is a string attribute. */
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
          disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable
          minsize mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison
          nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge nonlazybind noprofile
          norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind
          null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine readnone readonly
          returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory
          sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking
          sanitize_thread sanitize_type shadowcallstack skipprofile speculatable
          speculative_load_hardening ssp sspreq sspstrong strictfp uwtable willreturn writeonly\
          """
              .split("\\s+"));

  private static final Set<String> NUMERIC =
      Set.of("alignstack", "allockind", "allocsize", "memory", "uwtable", "vscale_range");
  private static final List<ModRef> ACCESSES =
      List.of(ModRef.NONE, ModRef.READ, ModRef.WRITE, ModRef.READWRITE);
  private static final List<String> ALLOCATION_KINDS =
      List.of("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned");

  /** Writes each with a space before it. */
  static void write(Text out, @Nullable ArrayAttr attributes) {
    for (int i = 0; attributes != null && i < attributes.size(); i++) {
      out.put(' ').put(spell(attributes.elements().get(i)));
    }
  }

  private static String spell(Attribute attribute) {
    if (attribute instanceof StringAttr name) {
      if (!KEYWORDS.contains(name.value()) && NUMERIC.contains(name.value())) {
        throw MlirException.of("the attribute %s needs a value", name);
      }
      return KEYWORDS.contains(name.value()) ? name.value() : Quoting.string(name);
    }
    if (!(attribute instanceof ArrayAttr pair
        && pair.size() == 2
        && pair.elements().getFirst() instanceof StringAttr name
        && pair.elements().getLast() instanceof StringAttr value)) {
      throw MlirException.of(
          "an attribute for LLVM must be a string or a list of two, not %s", attribute);
    }
    if (NUMERIC.contains(name.value())) {
      try {
        return name.value()
            + "("
            + unpack(name.value(), Long.parseUnsignedLong(value.value()))
            + ")";
      } catch (NumberFormatException _) {
        throw MlirException.of("the attribute %s takes a number, not %s", name, value);
      }
    }
    if (KEYWORDS.contains(name.value())) {
      throw MlirException.of("the attribute %s takes no value", name);
    }
    return Quoting.string(name) + "=" + Quoting.string(value);
  }

  /** The arguments that LLVM keeps as one number. */
  private static String unpack(String name, long bits) {
    return switch (name) {
      case "allockind" ->
          Quoting.string(
              IntStream.range(0, ALLOCATION_KINDS.size())
                  .filter(i -> ((bits >> i) & 1) != 0)
                  .mapToObj(ALLOCATION_KINDS::get)
                  .collect(Collectors.joining(",")));
      case "allocsize" -> (bits >>> 32) + ((int) bits == -1 ? "" : "," + (int) bits);
      case "vscale_range" -> (bits >>> 32) + "," + (int) bits;
      case "uwtable" -> bits == 1 ? "sync" : "async";
      case "memory" ->
          Attributes.memory(
              IntStream.of(3, 0, 1, 2, 4, 5)
                  .mapToObj(i -> ACCESSES.get((int) (bits >> (2 * i)) & 3))
                  .toList());
      default -> Long.toString(bits);
    };
  }
}
