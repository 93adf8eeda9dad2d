/** A dialect's type that may be a key in the data layout of a module. */
public interface LaidOutType {
  /** Throws an {@link MlirException} unless this is a layout for the type. */
  void verifyLayout(Attribute layout);
}
