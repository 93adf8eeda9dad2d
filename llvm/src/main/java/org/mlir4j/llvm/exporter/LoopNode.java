package org.mlir4j.llvm.exporter;

import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.llvm.attribute.LoopDistributeAttr;
import org.mlir4j.llvm.attribute.LoopInterleaveAttr;
import org.mlir4j.llvm.attribute.LoopLicmAttr;
import org.mlir4j.llvm.attribute.LoopPeeledAttr;
import org.mlir4j.llvm.attribute.LoopPipelineAttr;
import org.mlir4j.llvm.attribute.LoopUnrollAndJamAttr;
import org.mlir4j.llvm.attribute.LoopUnrollAttr;
import org.mlir4j.llvm.attribute.LoopUnswitchAttr;
import org.mlir4j.llvm.attribute.LoopVectorizeAttr;

/** Spells the metadata of one loop. */
final class LoopNode {
  private final Metadata metadata;
  private final StringJoiner operands = new StringJoiner(", ", "distinct !{", "}");
  private String group = "llvm.loop.";

  LoopNode(Metadata metadata, String self) {
    this.metadata = metadata;
    operands.add(self);
  }

  String of(LoopAnnotationAttr loop) {
    place(loop.startLoc());
    place(loop.endLoc());
    mark("disable_nonforced", loop.disableNonforced());
    mark("mustprogress", loop.mustProgress());
    Boolean vectorized = loop.isVectorized();
    add("isvectorized", vectorized == null ? null : vectorized ? "i32 1" : "i32 0");
    Stream.of(
            loop.vectorize(),
            loop.interleave(),
            loop.unroll(),
            loop.unrollAndJam(),
            loop.licm(),
            loop.distribute(),
            loop.pipeline(),
            loop.peeled(),
            loop.unswitch())
        .filter(Objects::nonNull)
        .forEach(this::options);
    group = "llvm.loop.";
    if (!loop.parallelAccesses().isEmpty()) {
      add(
          "parallel_accesses",
          loop.parallelAccesses().stream().map(metadata::of).collect(Collectors.joining(", ")));
    }
    return operands.toString();
  }

  private void options(DialectAttribute options) {
    group = "llvm.loop." + options.definition().name().substring("llvm.loop_".length()) + ".";
    switch (options) {
      case LoopVectorizeAttr it -> {
        truth("enable", not(it.disable()));
        truth("predicate.enable", it.predicateEnable());
        truth("scalable.enable", it.scalableEnable());
        count("width", it.width());
        followup("vectorized", it.followupVectorized());
        followup("epilogue", it.followupEpilogue());
        followup("all", it.followupAll());
      }
      case LoopInterleaveAttr it -> count("count", it.count());
      case LoopUnrollAttr it -> {
        mark("disable", it.disable());
        mark("enable", not(it.disable()));
        count("count", it.count());
        truth("runtime.disable", it.runtimeDisable());
        mark("full", it.full());
        followup("unrolled", it.followupUnrolled());
        followup("remainder", it.followupRemainder());
        followup("all", it.followupAll());
      }
      case LoopUnrollAndJamAttr it -> {
        mark("disable", it.disable());
        mark("enable", not(it.disable()));
        count("count", it.count());
        followup("outer", it.followupOuter());
        followup("inner", it.followupInner());
        followup("remainder_outer", it.followupRemainderOuter());
        followup("remainder_inner", it.followupRemainderInner());
        followup("all", it.followupAll());
      }
      case LoopLicmAttr it -> {
        group = "llvm.";
        mark("licm.disable", it.disable());
        mark("loop.licm_versioning.disable", it.versioningDisable());
      }
      case LoopDistributeAttr it -> {
        truth("enable", not(it.disable()));
        followup("coincident", it.followupCoincident());
        followup("sequential", it.followupSequential());
        followup("fallback", it.followupFallback());
        followup("all", it.followupAll());
      }
      case LoopPipelineAttr it -> {
        truth("disable", it.disable());
        count("initiationinterval", it.initiationinterval());
      }
      case LoopPeeledAttr it -> count("count", it.count());
      default -> mark("partial.disable", ((LoopUnswitchAttr) options).partialDisable());
    }
  }

  private static @Nullable Boolean not(@Nullable Boolean value) {
    return value == null ? null : !value;
  }

  private void place(@Nullable FusedLocation location) {
    Place place = location == null ? null : Place.of(location, null, null);
    if (place != null) {
      operands.add(place.node(metadata));
    }
  }

  private void mark(String name, @Nullable Boolean present) {
    if (present != null && present) {
      operands.add(metadata.tuple(Metadata.string(group + name)));
    }
  }

  private void truth(String name, @Nullable Boolean value) {
    add(name, value == null ? null : "i1 " + value);
  }

  private void count(String name, @Nullable IntegerAttr count) {
    add(name, count == null ? null : "i32 " + (int) count.longValue());
  }

  private void followup(String name, @Nullable LoopAnnotationAttr loop) {
    add("followup_" + name, loop == null ? null : metadata.of(loop));
  }

  private void add(String name, @Nullable String value) {
    if (value != null) {
      operands.add(metadata.tuple(Metadata.string(group + name) + ", " + value));
    }
  }
}
