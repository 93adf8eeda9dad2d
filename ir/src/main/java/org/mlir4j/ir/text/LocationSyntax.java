package org.mlir4j.ir.text;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.NameLocation;

/** The grammar of what follows {@code loc}. */
record LocationSyntax(Parser in) {
  Location inParentheses() {
    in.expect('(');
    Location location = read();
    in.expect(')');
    return location;
  }

  Location read() {
    return in.nested(this::readInside);
  }

  private Location readInside() {
    if (in.at('#')) {
      Uniqued aliased = DialectSyntax.read(in, null);
      if (aliased instanceof Location location) {
        return location;
      }
      throw MlirException.of("expected a location, not %s", aliased);
    }
    if (in.at('"')) {
      StringAttr name = in.stringAttribute();
      return in.accept(':')
          ? place(name)
          : NameLocation.get(name, in.at('(') ? inParentheses() : in.context.unknownLocation());
    }
    if (in.accept("callsite")) {
      return callSite();
    }
    if (in.accept("fused")) {
      return fused();
    }
    if (!in.accept("unknown")) {
      throw in.expected("a location");
    }
    return in.context.unknownLocation();
  }

  private Location place(StringAttr file) {
    long line = number();
    if (!in.accept(':')) {
      return FileLocation.get(file, line, 0);
    }
    long column = number();
    if (!in.accept("to")) {
      return FileLocation.get(file, line, column);
    }
    long endLine = in.at(':') ? line : number();
    in.expect(':');
    return FileLocation.get(file, line, column, endLine, number());
  }

  private long number() {
    if (!Scanner.isDigit(in.peek)) {
      throw in.expected("the number of a line or a column");
    }
    return in.integer(in.context.i32()).unsignedLongValue();
  }

  private Location callSite() {
    in.expect('(');
    Location callee = read();
    in.expect("at");
    Location caller = read();
    in.expect(')');
    return CallSiteLocation.get(callee, caller);
  }

  private Location fused() {
    Attribute metadata = null;
    if (in.accept('<')) {
      metadata = in.attribute();
      in.expect('>');
    }
    return FusedLocation.get(in.context, in.delimited('[', this::read, ']'), metadata);
  }
}
