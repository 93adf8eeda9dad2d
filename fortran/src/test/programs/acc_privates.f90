! OpenACC private and firstprivate variables, named and implied.
program acc_privates
  implicit none
  type pair
    integer :: low, high
  end type
  integer, parameter :: n = 30000
  integer :: i, k, t, offset, scratch(4), table(-2:2), a(n), flag, steps
  integer, allocatable :: heap(:), start(:)
  type(pair) :: p
  offset = 3
  table = [1, 2, 3, 4, 5]
  allocate(heap(0:5), start(2:4))
  start = [7, 8, 9]
  !$acc parallel loop private(t, scratch, heap, p) firstprivate(offset, table, start)
  do i = 1, n
    t = i + offset
    do k = 1, 4
      scratch(k) = t * k
    end do
    do k = 0, 5
      heap(k) = scratch(mod(k, 4) + 1) + start(mod(k, 3) + 2)
    end do
    p%low = heap(0)
    p%high = heap(5)
    a(i) = p%high - p%low + table(mod(i, 5) - 2)
  end do
  print *, sum(a), a(1), a(n)

  ! No clause names these scalars, and each iteration still needs its own.
  !$acc parallel loop
  do i = 1, n
    t = i
    steps = 0
    do while (t /= 1)
      t = merge(t / 2, 3 * t + 1, mod(t, 2) == 0)
      steps = steps + 1
    end do
    a(i) = steps
  end do
  print *, maxval(a), sum(a)

  !$acc parallel private(scratch) firstprivate(offset)
  offset = offset + 1
  !$acc loop gang
  do i = 1, n
    scratch(1) = i
    do k = 2, 4
      scratch(k) = scratch(k - 1) + offset
    end do
    a(i) = scratch(4)
  end do
  !$acc end parallel
  print *, sum(a)

  flag = 0
  !$acc parallel loop copy(flag)
  do i = 1, n
    if (a(i) == 1012) flag = i
  end do
  print *, flag
  !$acc kernels loop independent
  do i = 1, n
    t = a(i) * 2
    if (t == 2024) flag = -i
    a(i) = t
  end do
  print *, flag, sum(a)
end program
