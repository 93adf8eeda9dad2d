package org.mlir4j.ir.location;

import org.mlir4j.ir.text.Printer;

/** {@code loc(callsite(callee at caller))}: the place of inlined code. */
public final class CallSiteLocation extends Location {
  private final Location callee;
  private final Location caller;

  private CallSiteLocation(Location callee, Location caller) {
    super(callee.context(), callee, caller);
    this.callee = callee;
    this.caller = caller;
  }

  /** The location. */
  public static CallSiteLocation get(Location callee, Location caller) {
    return callee.context().unique(new CallSiteLocation(callee, caller));
  }

  /** The place inside the called function. */
  public Location callee() {
    return callee;
  }

  /** The place of the call. */
  public Location caller() {
    return caller;
  }

  @Override
  public void printInside(Printer printer) {
    printer
        .print("callsite(")
        .printNestedLocation(callee)
        .print(" at ")
        .printNestedLocation(caller)
        .print(')');
  }
}
