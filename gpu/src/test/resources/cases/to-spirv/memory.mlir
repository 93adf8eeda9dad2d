// PASSES: map-memref-spirv-storage-class
// CHECK: StorageBuffer>>, {{.*}}<Workgroup>>, {{.*}}<Function>>
func.func @f(%a: memref<4xf32>, %b: memref<*xf32, 3>, %c: memref<f32, #gpu.address_space<private>>) {
  return
}
// -----
// expected-error @+1 {{has no storage class}}
func.func private @f(memref<4xf32, 2>)
// -----
// PASSES: convert-func-to-spirv
// CHECK: array<20 x f32, stride=4>{{.*}}array<3 x i32, stride=4>{{.*}}rtarray<i32>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%a: memref<2x3xf32, strided<[8, 1], offset: 4>, #spirv.storage_class<StorageBuffer>>, %b: memref<9xi8, #spirv.storage_class<StorageBuffer>>, %c: memref<?xi32, #spirv.storage_class<Workgroup>>) {
    return
  }
}
// -----
// UNCHANGED
func.func private @f(memref<4xf32>) -> (f32, f32)
// -----
// PASSES: convert-memref-to-spirv
// Bytes share a word, which other threads may write too.
// CHECK: spirv.Load "StorageBuffer" %{{.*}} : i32
// CHECK: spirv.AtomicAnd <Device>
// CHECK: spirv.AtomicOr <Device>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%m: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %x = memref.load %m[%i] : memref<8xi8, #spirv.storage_class<StorageBuffer>>
    memref.store %x, %m[%i] : memref<8xi8, #spirv.storage_class<StorageBuffer>>
    return
  }
}
// -----
// UNCHANGED
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%m: memref<?x?xf32, #spirv.storage_class<StorageBuffer>>, %h: memref<8xf16, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %x = memref.load %m[%i, %i] : memref<?x?xf32, #spirv.storage_class<StorageBuffer>>
    %y = memref.load %h[%i] : memref<8xf16, #spirv.storage_class<StorageBuffer>>
    return
  }
}
// -----
// PASSES: convert-vector-to-spirv
// A shader cannot cast a pointer.
// CHECK-NOT: Bitcast
// CHECK: spirv.Load
// CHECK: spirv.Load
// CHECK: spirv.CompositeConstruct
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%m: memref<8xf32, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %v = vector.load %m[%i] : memref<8xf32, #spirv.storage_class<StorageBuffer>>, vector<2xf32>
    return
  }
}

// -----
// PASSES: convert-memref-to-spirv
// Vulkan aligns three lanes as four.
// CHECK: !spirv.array<8 x vector<3xf32>, stride=16>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%m: memref<8xvector<3xf32>, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %v = memref.load %m[%i] : memref<8xvector<3xf32>, #spirv.storage_class<StorageBuffer>>
    return
  }
}
