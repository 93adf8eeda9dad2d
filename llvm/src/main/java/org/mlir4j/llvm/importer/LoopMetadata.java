package org.mlir4j.llvm.importer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;

/** Converts the hints on loops. */
final class LoopMetadata {
  private static final String PREFIX = "llvm.loop.";

  /**
   * For each hint: the parameter of the annotation that holds it, its own parameter, and how its
   * value is written.
   */
  private static final Map<String, List<String>> HINTS =
      """
      disable_nonforced - disableNonforced present
      mustprogress - mustProgress present
      isvectorized - isVectorized truth
      parallel_accesses - parallelAccesses groups
      vectorize.enable vectorize disable negation
      vectorize.predicate.enable vectorize predicateEnable truth
      vectorize.scalable.enable vectorize scalableEnable truth
      vectorize.width vectorize width number
      vectorize.followup_vectorized vectorize followupVectorized loop
      vectorize.followup_epilogue vectorize followupEpilogue loop
      vectorize.followup_all vectorize followupAll loop
      interleave.count interleave count number
      unroll.disable unroll disable present
      unroll.enable unroll disable absent
      unroll.count unroll count number
      unroll.runtime.disable unroll runtimeDisable present
      unroll.full unroll full present
      unroll.followup_unrolled unroll followupUnrolled loop
      unroll.followup_remainder unroll followupRemainder loop
      unroll.followup_all unroll followupAll loop
      unroll_and_jam.disable unrollAndJam disable present
      unroll_and_jam.enable unrollAndJam disable absent
      unroll_and_jam.count unrollAndJam count number
      unroll_and_jam.followup_outer unrollAndJam followupOuter loop
      unroll_and_jam.followup_inner unrollAndJam followupInner loop
      unroll_and_jam.followup_remainder_outer unrollAndJam followupRemainderOuter loop
      unroll_and_jam.followup_remainder_inner unrollAndJam followupRemainderInner loop
      unroll_and_jam.followup_all unrollAndJam followupAll loop
      llvm.licm.disable licm disable present
      licm_versioning.disable licm versioningDisable present
      distribute.enable distribute disable negation
      distribute.followup_coincident distribute followupCoincident loop
      distribute.followup_sequential distribute followupSequential loop
      distribute.followup_fallback distribute followupFallback loop
      distribute.followup_all distribute followupAll loop
      pipeline.disable pipeline disable truth
      pipeline.initiationinterval pipeline initiationinterval number
      peeled.count peeled count number
      unswitch.partial.disable unswitch partialDisable present
      """
          .lines()
          .map(line -> List.of(line.split(" ")))
          .collect(
              Collectors.toMap(
                  words -> (words.getFirst().startsWith("llvm.") ? "" : PREFIX) + words.getFirst(),
                  words -> words.subList(1, 4)));

  private final Unit unit;
  private final AliasMetadata aliases;
  private final @Nullable DebugInfo debug;
  private final Map<MetadataNode, Optional<Attribute>> converted = new HashMap<>();
  private final Nesting nesting = new Nesting();

  LoopMetadata(Unit unit, AliasMetadata aliases, @Nullable DebugInfo debug) {
    this.unit = unit;
    this.aliases = aliases;
    this.debug = debug;
  }

  /** Null if the node says nothing, or anything that the dialect cannot say. */
  @Nullable Attribute annotation(MetadataNode loop) {
    Optional<Attribute> known = converted.get(loop);
    if (known == null) {
      if (!nesting.enter()) {
        throw loop.tooDeep(unit);
      }
      known = Optional.ofNullable(loop.equals(loop.node(0)) ? convert(loop) : null);
      nesting.leave();
      converted.put(loop, known);
    }
    return known.orElse(null);
  }

  private @Nullable Attribute convert(MetadataNode loop) {
    Parameters whole = unit.attribute("loop_annotation");
    Map<String, Parameters> parts = new HashMap<>();
    boolean any = false;
    for (int i = 1; i < loop.size(); i++) {
      MetadataNode hint = loop.node(i);
      if (hint != null && hint.kind.equals("DILocation")) {
        if (debug != null) {
          whole.set(whole.has("startLoc") ? "endLoc" : "startLoc", debug.location(hint));
          any = true;
        }
        continue;
      }
      List<String> rule = hint == null ? null : HINTS.get(hint.title());
      if (hint == null || rule == null) {
        return null;
      }
      Parameters holder =
          rule.get(0).equals("-")
              ? whole
              : parts.computeIfAbsent(
                  rule.get(0),
                  part -> unit.attribute("loop_" + part.replace("AndJam", "_and_jam")));
      Object value = value(hint, rule.get(2));
      if (value == null || holder.has(rule.get(1))) {
        return null;
      }
      holder.set(rule.get(1), value);
      any |= !value.equals(List.of());
    }
    parts.forEach((name, part) -> whole.set(name, part.build()));
    return any ? whole.build() : null;
  }

  private @Nullable Object value(MetadataNode hint, String form) {
    Long number = hint.size() == 2 ? hint.count(1) : null;
    MetadataNode node = hint.size() == 2 ? hint.node(1) : null;
    return switch (form) {
      case "present", "absent" -> hint.size() == 1 ? Boolean.valueOf(form.equals("present")) : null;
      case "truth", "negation" ->
          number == null ? null : Boolean.valueOf((number != 0) == form.equals("truth"));
      case "number" ->
          number == null ? null : IntegerAttr.get(unit.context.i32(), WideInt.of(32, number));
      case "loop" -> node == null ? null : annotation(node);
      default ->
          hint.nodes().stream().flatMap(group -> aliases.usedGroups(group).stream()).toList();
    };
  }
}
