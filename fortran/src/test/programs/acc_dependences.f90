! OpenACC loops that stay right only if the compiler looks at their variables and callees.
module helpers
  implicit none
  integer :: calls = 0
contains
  subroutine square(x, y)
    !$acc routine seq
    integer, intent(in) :: x
    integer, intent(out) :: y
    y = x * x
  end subroutine

  subroutine fill(column, seed)
    !$acc routine vector
    integer :: column(:), seed, i
    !$acc loop vector
    do i = 1, size(column)
      column(i) = mod(seed * i, 100)
    end do
  end subroutine

  integer function counted()
    calls = calls + 1
    counted = calls
  end function

  subroutine smooth(a, work, low, high, stride, extra)
    integer :: a(0:), work(:), low, high, stride, i, k
    integer, optional :: extra(:)
    !$acc parallel loop copy(a, work) private(work)
    do i = low, high, stride
      do k = 1, size(work)
        work(k) = i + k
        if (k > 2) exit
      end do
      a(i) = work(1) + work(3)
      if (present(extra)) a(i) = a(i) + extra(1)
    end do
  end subroutine

  subroutine part(a, low, high)
    integer :: a(10), low, high, i
    !$acc parallel loop reduction(+:a(low:high))
    do i = 1, 50000
      a(low + mod(i, high - low + 1)) = a(low + mod(i, high - low + 1)) + 1
    end do
  end subroutine
end module

program acc_dependences
  use helpers
  implicit none
  integer, parameter :: n = 40000
  integer :: i, j, t, total, a(n), scratch(3), grid(64, 500), small(10)
  integer, target :: line(n)
  integer, pointer :: behind(:)
  real(8) :: wave(n), big(300000)
  total = 0
  !$acc parallel loop
  do i = 1, n
    total = total + mod(i, 7)
    a(i) = total
  end do
  print *, total, a(n / 2)
  !$acc parallel loop
  do i = 1, n
    do j = 1, 3
      scratch(j) = i * j
    end do
    a(i) = sum(scratch)
  end do
  print *, sum(mod(a, 1000))
  !$acc parallel loop
  do i = 1, n
    call square(mod(i, 100), t)
    if (t > 50) then
      j = 1
    else
      j = 2
    end if
    a(i) = t + j
    wave(i) = sin(i * 1d0)**2 + cos(i * 1d0)**2 + a(i)**0.5d0
  end do
  print *, sum(a), t, nint(sum(wave))
  !$acc parallel loop gang
  do j = 1, 500
    call fill(grid(:, j), j)
    grid(1:2, j) = grid(63:64, j) + maxval(grid(:, j))
  end do
  print *, sum(grid)
  !$acc parallel loop
  do i = 1, n
    a(i) = counted()
  end do
  print *, all(a == [(i, i = 1, n)])
  line = 1
  behind => line(2:)
  !$acc kernels
  do i = 1, n - 1
    behind(i) = line(i) + 1
  end do
  do i = 1, n
    a(i) = a(i) + line(i)
  end do
  !$acc end kernels
  print *, line(n), a(n)
  call smooth(a, small, n - 1, 3, -2)
  call smooth(a, small, 0, 1000, 2, [5])
  print *, sum(mod(a, 1000))
  small = 1
  call part(small, 4, 6)
  print *, small
  do t = 1, 20
    !$acc parallel loop private(big)
    do i = 1, 16
      big = i
      wave(i) = sum(big)
    end do
  end do
  print *, wave(16)
end program
