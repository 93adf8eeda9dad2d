package org.mlir4j.capi;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.NameLocation;

/** Locations and identifiers. */
final class LocationFunctions {
  private LocationFunctions() {}

  /** The kinds of location that C can ask for. */
  enum Kind implements Each.Member {
    FILE_LINE_COL_RANGE(FileLocation.class),
    CALL_SITE(CallSiteLocation.class),
    FUSED(FusedLocation.class),
    NAME(NameLocation.class);

    private final Class<?> java;

    Kind(Class<?> java) {
      this.java = java;
    }
  }

  @Each("mlirLocationIsA%s")
  static boolean is(Kind kind, Location location) {
    return kind.java.isInstance(location);
  }

  @Each("mlirLocation%sGetTypeID")
  static Pointer typeId(Kind kind) {
    return TypeId.of(kind.java.getName());
  }

  static Attribute mlirLocationGetAttribute(Location location) {
    return location;
  }

  static @Nullable Location mlirLocationFromAttribute(Attribute attribute) {
    return attribute instanceof Location location ? location : null;
  }

  static Location mlirLocationUnknownGet(Context context) {
    return context.unknownLocation();
  }

  static Location mlirLocationFileLineColGet(Context context, byte[] file, int line, int column) {
    return mlirLocationFileLineColRangeGet(context, file, line, column, line, column);
  }

  static Location mlirLocationFileLineColRangeGet(
      Context context, byte[] file, int line, int column, int endLine, int endColumn) {
    return FileLocation.get(
        StringAttr.ofBytes(context, file),
        Integer.toUnsignedLong(line),
        Integer.toUnsignedLong(column),
        Integer.toUnsignedLong(endLine),
        Integer.toUnsignedLong(endColumn));
  }

  static StringAttr mlirLocationFileLineColRangeGetFilename(FileLocation location) {
    return location.fileNameAttr();
  }

  static int mlirLocationFileLineColRangeGetStartLine(Location location) {
    return location instanceof FileLocation file ? (int) file.line() : -1;
  }

  static int mlirLocationFileLineColRangeGetStartColumn(Location location) {
    return location instanceof FileLocation file ? (int) file.column() : -1;
  }

  static int mlirLocationFileLineColRangeGetEndLine(Location location) {
    return location instanceof FileLocation file ? (int) file.endLine() : -1;
  }

  static int mlirLocationFileLineColRangeGetEndColumn(Location location) {
    return location instanceof FileLocation file ? (int) file.endColumn() : -1;
  }

  static Location mlirLocationCallSiteGet(Location callee, Location caller) {
    return CallSiteLocation.get(callee, caller);
  }

  static Location mlirLocationCallSiteGetCallee(CallSiteLocation location) {
    return location.callee();
  }

  static Location mlirLocationCallSiteGetCaller(CallSiteLocation location) {
    return location.caller();
  }

  static Location mlirLocationFusedGet(
      Context context, List<Location> parts, Optional<Attribute> metadata) {
    return FusedLocation.get(context, parts, metadata.orElse(null));
  }

  static int mlirLocationFusedGetNumLocations(Location location) {
    return location instanceof FusedLocation fused ? fused.parts().size() : 0;
  }

  static void mlirLocationFusedGetLocations(Location location, Pointer out, Session session) {
    for (int i = 0; i < mlirLocationFusedGetNumLocations(location); i++) {
      out.setWord(i, session.handle(((FusedLocation) location).parts().get(i)));
    }
  }

  static @Nullable Attribute mlirLocationFusedGetMetadata(FusedLocation location) {
    return location.metadata();
  }

  static Location mlirLocationNameGet(Context context, byte[] name, Optional<Location> child) {
    return NameLocation.get(
        StringAttr.ofBytes(context, name), child.orElse(context.unknownLocation()));
  }

  static StringAttr mlirLocationNameGetName(NameLocation location) {
    return location.name();
  }

  static Location mlirLocationNameGetChildLoc(NameLocation location) {
    return location.child();
  }

  static StringAttr mlirIdentifierGet(Context context, byte[] text) {
    return StringAttr.ofBytes(context, text);
  }

  static Text mlirIdentifierStr(StringAttr identifier) {
    return new Text(identifier);
  }
}
