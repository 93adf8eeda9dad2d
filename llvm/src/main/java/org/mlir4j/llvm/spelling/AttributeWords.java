package org.mlir4j.llvm.spelling;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The attributes of functions and parameters in LLVM IR, and the properties that stand for them.
 */
public final class AttributeWords {
  private AttributeWords() {}

  /** The keywords of functions that take no argument, in the order in which LLVM lists them. */
  public static final List<String> PLAIN =
      words(
          """
          alwaysinline builtin cold convergent coro_only_destroy_when_complete coro_elide_safe \
          disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint \
          jumptable minsize mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison \
          nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge noprofile norecurse \
          noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind nonlazybind \
          null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone \
          readonly returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress \
          sanitize_memtag sanitize_memory sanitize_numerical_stability sanitize_realtime \
          sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile \
          speculatable speculative_load_hardening ssp sspreq sspstrong strictfp willreturn writeonly\
          """);

  /** Those whose arguments LLVM keeps as one number, in its order too. */
  public static final List<String> NUMERIC =
      words("allockind allocsize memory alignstack uwtable vscale_range");

  /** The parts of {@code allockind}, from its lowest bit on. */
  public static final List<String> ALLOCATION_KINDS =
      words("alloc realloc free uninitialized zeroed aligned");

  /**
   * The keywords of parameters that both directions keep, as attributes with {@code llvm.} before.
   */
  public static final List<String> OF_PARAMETERS =
      words(
          """
          align alignstack allocalign allocptr byref byval dereferenceable dereferenceable_or_null \
          elementtype inalloca inreg nest noalias nocapture nofree nonnull noundef preallocated range \
          readnone readonly returned signext sret writeonly zeroext\
          """);

  /** The flag of a function or a call that stands for a keyword. */
  public static final Map<String, String> FLAGS =
      Map.of(
          "convergent",
          "convergent",
          "noinline",
          "no_inline",
          "alwaysinline",
          "always_inline",
          "inlinehint",
          "inline_hint",
          "nounwind",
          "no_unwind",
          "willreturn",
          "will_return",
          "optnone",
          "optimize_none");

  /** The flag that stands for a string attribute without a value. */
  public static final Map<String, String> ARM_MODES =
      Map.of(
          "aarch64_pstate_sm_enabled",
          "arm_streaming",
          "aarch64_pstate_sm_body",
          "arm_locally_streaming",
          "aarch64_pstate_sm_compatible",
          "arm_streaming_compatible",
          "aarch64_new_za",
          "arm_new_za",
          "aarch64_in_za",
          "arm_in_za",
          "aarch64_out_za",
          "arm_out_za",
          "aarch64_inout_za",
          "arm_inout_za",
          "aarch64_preserves_za",
          "arm_preserves_za");

  /** The string attributes that have a property of their name, with underscores for dashes. */
  public static final Set<String> STRINGS =
      Set.of(
          "target-cpu",
          "tune-cpu",
          "reciprocal-estimates",
          "prefer-vector-width",
          "denormal-fp-math",
          "denormal-fp-math-f32",
          "fp-contract",
          "instrument-function-entry",
          "instrument-function-exit");

  /** As {@link #STRINGS}, for those that are true or false. */
  public static final Set<String> BOOLEANS =
      Set.of("no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math");

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
