package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.Trait;

/**
 * The op's body runs on a device, and its last arguments are buffers: first those that a block
 * shares, then those of each thread.
 */
public interface HasAttributions extends Trait {
  /** The attribute that holds the number of workgroup buffers. */
  String WORKGROUP_COUNT = "workgroup_attributions";

  /** The code. */
  Region body();

  /** How many arguments of the body stand before the buffers. */
  int firstAttribution();

  /** The number of buffers that a block shares. */
  default int workgroupCount() {
    return op().attribute(WORKGROUP_COUNT) instanceof IntegerAttr count
        ? Math.clamp(count.longValue(), 0, Integer.MAX_VALUE / 2)
        : 0;
  }

  /** The buffers that the threads of a block share. */
  default List<Value> workgroupAttributions() {
    return List.copyOf(
        body()
            .entry()
            .arguments()
            .subList(firstAttribution(), firstAttribution() + workgroupCount()));
  }

  /** The buffers of which each thread has its own. */
  default List<Value> privateAttributions() {
    return List.copyOf(
        body()
            .entry()
            .arguments()
            .subList(firstAttribution() + workgroupCount(), body().entry().argumentCount()));
  }

  /** Adds a buffer that the threads of a block share. */
  default Value addWorkgroupAttribution(Type type) {
    int count = workgroupCount();
    op().setAttribute(WORKGROUP_COUNT, IntegerAttr.get(op().context().i64(), count + 1L));
    return body().entry().insertArgument(firstAttribution() + count, type, op().location());
  }

  /** Adds a buffer of which each thread has its own. */
  default Value addPrivateAttribution(Type type) {
    return body().entry().addArgument(type, op().location());
  }
}
